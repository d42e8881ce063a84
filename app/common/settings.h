#pragma once

#include "model/preferences.h"

#include <QSettings>

/// What the window remembers between runs. Whatever cannot be read gives the default.
class Settings : public QObject
{
    Q_OBJECT

public:
    explicit Settings(const QString &path, QObject *parent = nullptr);

    Language language() const;
    void setLanguage(Language language);

    Theme theme() const;
    void setTheme(Theme theme);

    bool isAnimated() const;
    void setAnimated(bool animated);

    QByteArray geometry() const;
    void setGeometry(const QByteArray &geometry);

    int length() const;
    void setLength(int length);

    QStringList players() const;
    void setPlayers(const QStringList &names);

private:
    void store(QAnyStringView key, const QVariant &value);

    QSettings m_file;
};
