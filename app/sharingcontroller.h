#pragma once

#include "model/text/sharetext.h"

#include <QObject>

class GameController;
class GamePresenter;
class Settings;

/// Words the game in play for a chat, and looks after the name that goes on it.
class SharingController : public QObject
{
    Q_OBJECT

public:
    SharingController(const GameController &controller, const GamePresenter &presenter,
                      Settings &settings);

public slots:
    /// The first result that the player copies is followed by nameOffered().
    void copyResult();
    void copyUnderName(const QString &name);
    void copyCode();
    void editName();

signals:
    void copied(Shared what, const QString &text);
    void nameOffered();
    void nameWanted(const QString &present);

private:
    const GameController &m_controller;
    const GamePresenter &m_presenter;
    Settings &m_settings;
};
