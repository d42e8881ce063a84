#include "model/text/sharetext.h"

#include "model/text/texts.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

struct Share
{
    Q_DECLARE_TR_FUNCTIONS(Share)
};

QString attemptRows(const QList<Attempt> &attempts)
{
    QStringList rows;
    for (const Attempt &attempt : attempts) {
        const QString fall = attempt.fall == Fall::Luck ? u"💥"_s : u"❗"_s;
        rows.append(u"🟩"_s.repeated(attempt.crossed) + (attempt.fall ? fall : u"🏁"_s));
    }
    return rows.join(u'\n');
}

QString picture(const QList<Attempt> &attempts)
{
    constexpr int mostRows = 12;
    if (attempts.size() <= mostRows)
        return attemptRows(attempts);
    return attemptRows(attempts.first(mostRows / 2)) + u"\n⋯\n"_s
           + attemptRows(attempts.last(mostRows / 2 - 1));
}

/// A name that looks like a code would make the message's own code doubtful.
QString winnerLine(QString name)
{
    static const QRegularExpression dashes(uR"([\p{Pd}−])"_s);
    try {
        BridgeCode::parse(Texts::winner(name));
    } catch (const InvalidInput &invalid) {
        if (invalid.error() == Error::BadCode)
            return Texts::winner(name);
    }
    return Texts::winner(name.replace(dashes, u" "_s));
}

} // namespace

QString shareText(const Match &match, QDate today)
{
    const Snapshot game = Snapshot::of(match, today);
    const bool party = !game.seats.isEmpty();
    QStringList lines = {
        Texts::facts({Texts::title(), game.day ? Texts::dayTitle(*game.day, today) : QString(),
                      Texts::length(game.trail.length),
                      game.isPractice ? Texts::practice() : QString(),
                      party ? Texts::partyRelay() : QString()}),
        party && game.score.won ? winnerLine(game.seats.at(game.currentSeat()).name) : QString(),
        (game.score.won ? u"🏁 "_s : u"💥 "_s) + Texts::outcome(game.score),
        Texts::luckAndSlips(game),
        picture(match.game.attempts()),
        game.code.isEmpty() ? QString() : Share::tr("Code: %1").arg(game.code),
    };
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString shareText(const Match &match)
{
    return shareText(match, dateInKorea(match.playedAt));
}
