#include "model/party.h"

#include "model/game.h"

#include <QRandomGenerator>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace {

/// A name is one line; a paste can bring breaks and tabs.
QString tidied(QString name)
{
    for (QChar &character : name) {
        if (character.category() == QChar::Other_Control || character == QChar::LineSeparator
            || character == QChar::ParagraphSeparator)
            character = u' ';
    }
    return name.trimmed();
}

/// What a reader can tell apart: composed Hangul, without the characters that draw nothing.
QString visibleForm(const QString &name)
{
    constexpr QChar hangulFiller = u'\u3164';
    QString form = tidied(name).normalized(QString::NormalizationForm_C);
    form.removeIf([=](QChar character) {
        return character.category() == QChar::Other_Format || character == hangulFiller;
    });
    return form.simplified();
}

/// Counts as a reader does, so that a family emoji is one character.
int graphemeCount(const QString &name)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    int count = 0;
    while (finder.toNextBoundary() != -1)
        ++count;
    return count;
}

int fallCount(const Game &game)
{
    return game.attemptCount() - (game.attempts().last().fall ? 0 : 1);
}

} // namespace

Party::Party(const QStringList &names)
{
    if (names.size() < minSize || names.size() > maxSize)
        throw InvalidInput(Error::BadPartySize);
    if (const auto bad = findBadName(names))
        throw InvalidInput(bad->error);
    std::ranges::transform(names, std::back_inserter(m_names), tidied);
}

std::optional<Party::BadName> Party::findBadName(const QStringList &names)
{
    QStringList taken;
    for (int seat = 0; seat < names.size(); ++seat) {
        const QString form = visibleForm(names[seat]);
        if (form.isEmpty())
            return BadName{seat, Error::EmptyName};
        if (graphemeCount(tidied(names[seat])) > maxNameLength)
            return BadName{seat, Error::LongName};
        if (taken.contains(form))
            return BadName{seat, Error::RepeatedName};
        taken.append(form);
    }
    return std::nullopt;
}

Party Party::shuffled(quint32 seed) const
{
    Party party = *this;
    std::shuffle(party.m_names.begin(), party.m_names.end(), QRandomGenerator(seed));
    return party;
}

int Party::currentSeat(const Game &game) const
{
    return seatOfAttempt(game.attemptCount() - 1);
}

int Party::nextSeat(const Game &game) const
{
    return seatOfAttempt(game.attemptCount());
}

std::optional<int> Party::seatThatCrossed(const Game &game) const
{
    if (game.status() != Game::Status::Won)
        return std::nullopt;
    return currentSeat(game);
}

std::optional<int> Party::seatThatFellLast(const Game &game) const
{
    if (fallCount(game) == 0)
        return std::nullopt;
    return seatOfAttempt(fallCount(game) - 1);
}

int Party::falls(const Game &game, int seat) const
{
    return fallCount(game) / size() + (seat < fallCount(game) % size() ? 1 : 0);
}
