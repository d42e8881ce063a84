#include "model/text/sharetext.h"

#include "model/match/match.h"
#include "model/text/input.h"
#include "model/text/texts.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

struct Share
{
    Q_DECLARE_TR_FUNCTIONS(Share)
};

QString signsOf(const QList<Attempt> &attempts)
{
    QString signs;
    for (const Attempt &attempt : attempts)
        signs += !attempt.fall ? u"🏁"_s : attempt.fall == Fall::Luck ? u"💥"_s : u"❗"_s;
    return signs;
}

QString picture(const QList<Attempt> &attempts)
{
    constexpr int mostSigns = 20;
    if (attempts.size() <= mostSigns)
        return signsOf(attempts);
    return signsOf(attempts.first(mostSigns / 2)) + u'⋯'
           + signsOf(attempts.last(mostSigns / 2 - 1));
}

/// To release 1.1, a name that looks like a code would make the message's own code doubtful.
QString unlikeACode(QString name)
{
    static const QRegularExpression dashes(uR"([\p{Pd}−])"_s);
    try {
        Input::code(Texts::winner(name));
    } catch (const InvalidInput &invalid) {
        if (invalid.error() == Errors::BadCode)
            return name;
    }
    return name.replace(dashes, u" "_s);
}

QString signatureOf(const Snapshot &game, const Signature &signature)
{
    const QString words = Texts::signature(unlikeACode(signature.name),
                                           game.tag.isEmpty() ? signature.tag : game.tag);
    return words.isEmpty() || !game.seats.isEmpty() ? QString() : words + u' ';
}

QString outcomeLine(const Snapshot &game, const Signature &signature)
{
    return signatureOf(game, signature) + (game.score.won ? u"🏁 "_s : u"💥 "_s)
           + Texts::facts({Texts::sharedOutcome(game.score), Texts::streak(signature.streak)});
}

/// Those who have won in a party's series so far, the most wins first.
QString standingsLine(const Snapshot &game)
{
    QList<Seat> seats = game.seats;
    seats.removeIf([](const Seat &seat) { return seat.wins == 0; });
    std::ranges::stable_sort(seats, std::greater(), &Seat::wins);
    QStringList standings;
    for (const Seat &seat : std::as_const(seats))
        standings << Texts::quoted(unlikeACode(seat.name)) + u' ' + Texts::wins(seat.wins);
    return seats.isEmpty() ? QString()
                           : Share::tr("After round %1: %2")
                                 .arg(QString::number(game.round), standings.join(u", "_s));
}

} // namespace

QString shareText(const Match &match, QDate today, const Signature &signature)
{
    const Snapshot game = Snapshot::of(match, today);
    const bool party = !game.seats.isEmpty();
    QStringList lines = {
        Texts::facts({Texts::title(), game.day ? Texts::dayTitle(*game.day, today) : QString(),
                      Texts::length(game.trail.length),
                      game.isPractice ? Texts::practice() : QString(),
                      party ? Texts::partyRelay() : QString(),
                      game.isAfterItsWeek ? Share::tr("After the week") : QString()}),
        party && game.score.won ? Texts::winner(unlikeACode(game.seats.at(game.currentSeat()).name))
                                : QString(),
        outcomeLine(game, signature),
        picture(match.game.attempts()),
        Texts::facts(
            {Texts::falls(game.score), party ? QString() : Texts::memoryRate(game.memory)}),
        standingsLine(game),
        game.code.isEmpty() ? QString() : Share::tr("Code: %1").arg(game.code),
    };
    lines.removeAll(QString());
    return lines.join(u'\n');
}
