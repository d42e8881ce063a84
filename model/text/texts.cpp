#include "model/text/texts.h"

#include "model/records/achievements.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

QString errorText(Error error)
{
    return errorLine(QCoreApplication::translate("Errors", error.sourceText.data()));
}

QString errorLine(const QString &message)
{
    return "[ERROR] "_L1 + message;
}

QLocale Texts::locale()
{
    //: The locale in which this language writes its dates and numbers.
    return QLocale(tr("en_US"));
}

QString Texts::title()
{
    return tr("Bridge Crossing");
}

QString Texts::greeting()
{
    return tr("Welcome to Bridge Crossing.");
}

QString Texts::lengthPrompt()
{
    return tr("Enter the length of the bridge.");
}

QString Texts::resultHeading()
{
    return tr("Final result");
}

QString Texts::prompt(GameStatus status)
{
    if (status == GameStatus::Fallen)
        return tr("Would you like to try again? (retry: R, quit: Q)");
    return tr("Choose the tile to step on. (up: U, down: D)");
}

QString Texts::attemptTotal(int attempts)
{
    return tr("Total attempts: %1").arg(attempts);
}

QString Texts::falls(const Score &score)
{
    return facts({luck(score.luck), slips(score.slips)});
}

QString Texts::luck(int count)
{
    return tr("Bad luck %1").arg(count);
}

QString Texts::slips(int count)
{
    return tr("Slips %1").arg(count);
}

QString Texts::percent(const MemoryRate &rate)
{
    const int permille = rate.permille();
    return permille == 1000 ? u"100%"_s : u"%1.%2%"_s.arg(permille / 10).arg(permille % 10);
}

QString Texts::memoryRate(const MemoryRate &rate)
{
    if (rate.recalls == 0)
        return {};
    return tr("Memory rate %1 (%2/%3)")
        .arg(percent(rate), QString::number(rate.held), QString::number(rate.recalls));
}

QString Texts::outcome(const Score &score)
{
    return score.won && score.attempts == 1 ? tr("Crossed on the first attempt")
                                            : sharedOutcome(score);
}

QString Texts::sharedOutcome(const Score &score)
{
    //: Pasted results are read by these words. See model/text/chat.cpp.
    return (score.won ? tr("Crossed on attempt %1") : tr("Gave up on attempt %1"))
        .arg(score.attempts);
}

QString Texts::nextMedal(int length)
{
    return tr("Next medal: %n columns", nullptr, length);
}

QString Texts::practice()
{
    return tr("Practice");
}

QString Texts::partyRelay()
{
    return tr("Party relay");
}

QString Texts::wins(int count)
{
    return count > 0 ? tr("%n wins", nullptr, count) : QString();
}

QString Texts::winner(const QString &name)
{
    return tr("Winner: %1").arg(player(name));
}

QString Texts::streak(int days)
{
    return Streak::isLongEnough(days) ? tr("%1-day streak").arg(days) : QString();
}

QString Texts::attemptNumber(int number)
{
    return tr("Attempt %1").arg(number);
}

QString Texts::progress(const Trail &trail)
{
    return tr("%1 of %2 crossed").arg(trail.crossed()).arg(trail.length);
}

QString Texts::length(int columns)
{
    return tr("%n columns", nullptr, columns);
}

QString Texts::date(QDate day, QDate today)
{
    //: Formats for QLocale::toString().
    return locale().toString(day, day.year() == today.year() ? tr("MMM d") : tr("MMM d, yyyy"));
}

QString Texts::dayTitle(QDate day, QDate today)
{
    return tr("Bridge of %1").arg(date(day, today));
}

QString Texts::moment(const QDateTime &when, const QDateTime &now)
{
    const QDateTime local = when.toLocalTime();
    const QDate today = now.toLocalTime().date();
    const QStringList nearby = {tr("Yesterday %1"), tr("Today %1"), tr("Tomorrow %1")};
    const QString text = nearby.value(today.daysTo(local.date()) + 1);
    return text.isEmpty() ? date(local.date(), today) : text.arg(local.time().toString(u"HH:mm"));
}

QString Texts::player(const QString &name)
{
    // The name's own controls could close the isolate around it, or reach past it.
    static const QRegularExpression controls(uR"([\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);
    QString bare = QString(name).remove(controls);
    const bool reorders = std::ranges::any_of(bare.toUcs4(), [](char32_t character) {
        const QChar::Direction direction = QChar::direction(character);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
    });
    return reorders ? u'\u2068' + bare + u'\u2069' : bare;
}

QString Texts::quoted(QString name)
{
    return u'「' + player(name.replace(u'「', u'『').replace(u'」', u'』')) + u'」';
}

QString Texts::signature(const QString &name, const QString &tag)
{
    return (name.isEmpty() ? name : quoted(name)) + (tag.isEmpty() ? tag : u'(' + tag + u')');
}

QString Texts::toolTip(const QString &name)
{
    return u"<p style='white-space: pre'>%1</p>"_s.arg(name.toHtmlEscaped());
}

QStringList Texts::weekdays()
{
    QStringList names;
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        names.append(locale().dayName(day, QLocale::ShortFormat));
    return names;
}

QString Texts::count(const QString &words, int number)
{
    return number > 0 ? words.arg(locale().toString(number)) : QString();
}

QString Texts::facts(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}
