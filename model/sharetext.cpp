#include "model/sharetext.h"

#include "model/texts.h"

using namespace Qt::StringLiterals;

namespace {

struct Share
{
    Q_DECLARE_TR_FUNCTIONS(Share)
};

QString distances(const QList<Attempt> &attempts)
{
    QStringList numbers;
    for (const Attempt &attempt : attempts)
        numbers.append(QString::number(attempt.crossed));
    return numbers.join(u" → "_s);
}

QString progress(const Game &game)
{
    // Any game without a slip fits whole.
    constexpr int mostListed = Bridge::maxLength + 1;
    constexpr int keptAtEachEnd = 8;
    const QList<Attempt> &attempts = game.attempts();
    if (attempts.size() <= mostListed)
        return distances(attempts);
    return distances(attempts.first(keptAtEachEnd)) + u" → … → "_s
           + distances(attempts.last(keptAtEachEnd));
}

} // namespace

QString shareText(const Match &match)
{
    const Game &game = match.game;
    const QString outcome = game.status() == Game::Status::Won
                                ? Share::tr("🏁 Crossed on attempt %1")
                                : Share::tr("💥 Gave up on attempt %1");
    QStringList lines = {
        Texts::facts({Texts::title(), match.day ? Texts::daily(*match.day) : QString(),
                      Texts::length(game.bridge().length())}),
        outcome.arg(game.attemptCount()),
        Share::tr("Columns crossed: %1").arg(progress(game)),
        Texts::luckAndSlips(game),
    };
    if (match.code)
        lines.append(Share::tr("Code: %1").arg(match.code->toString()));
    return lines.join(u'\n');
}
