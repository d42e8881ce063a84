#include "model/match/party.h"

#include "model/rules/game.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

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
    constexpr QStringView blanks = u"\u115f\u1160\u3164\uffa0\u2800\u17b4\u17b5\ufffc";
    static const QRegularExpression unseen(
        uR"([\p{Cf}\x{34F}\x{180B}-\x{180F}\x{FE00}-\x{FE0F}\x{E0100}-\x{E01EF}])"_s);
    QString form = tidied(name).remove(unseen).normalized(QString::NormalizationForm_C);
    return form.removeIf([=](QChar character) { return blanks.contains(character); }).simplified();
}

/// How much of a name fits the limit. It counts as a reader does, so a family emoji is one
/// character.
qsizetype lengthThatFits(const QString &name)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    qsizetype end = 0;
    for (int count = 0; count < Party::maxNameLength && finder.toNextBoundary() != -1; ++count) {
        if (finder.position() - end > Party::maxNameUnits / Party::maxNameLength)
            break;
        end = finder.position();
    }
    return end;
}

} // namespace

Party::Party(const QStringList &names)
{
    if (names.size() < minSize || names.size() > maxSize)
        throw InvalidInput(Errors::BadPartySize);
    if (const auto bad = findBadName(names))
        throw InvalidInput(bad->error);
    std::ranges::transform(names, std::back_inserter(m_names), tidied);
}

Party Party::stored(const QStringList &names)
{
    if (names.size() < minSize || names.size() > maxSize || names.contains(QString()))
        throw InvalidInput(Errors::BadPartySize);
    Party party;
    std::ranges::transform(names, std::back_inserter(party.m_names), tidied);
    if (QStringList(party.m_names).removeDuplicates() > 0)
        throw InvalidInput(Errors::RepeatedName);
    return party;
}

int Party::fairLength(int players)
{
    constexpr std::array lengths = {4, 7, 9, 12, 14, 17, 19};
    return lengths.at(std::clamp(players, minSize, maxSize) - minSize);
}

QString Party::plainName(const QString &name)
{
    static const QRegularExpression unseen(uR"((?![\x{200C}\x{200D}\x{E0020}-\x{E007F}])\p{Cf})"_s);
    return tidied(name).remove(unseen).normalized(QString::NormalizationForm_C).simplified();
}

QString Party::shortened(const QString &name)
{
    const QString plain = plainName(name);
    const QString start = plain.first(lengthThatFits(plain)).trimmed();
    return visibleForm(start).isEmpty() ? QString() : start;
}

std::optional<Party::BadName> Party::findBadName(const QStringList &names)
{
    QStringList taken;
    for (int seat = 0; seat < names.size(); ++seat) {
        // Checked first: the other checks are slow on a letter with thousands of combining marks.
        if (names[seat].size() > maxNameUnits)
            return BadName{seat, Errors::LongName};
        const QString form = visibleForm(names[seat]);
        if (form.isEmpty())
            return BadName{seat, Errors::EmptyName};
        if (const QString name = tidied(names[seat]); lengthThatFits(name) < name.size())
            return BadName{seat, Errors::LongName};
        if (taken.contains(form))
            return BadName{seat, Errors::RepeatedName, static_cast<int>(taken.indexOf(form))};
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

Party Party::rotated() const
{
    Party party = *this;
    party.m_names.move(0, size() - 1);
    return party;
}

int Party::currentSeat(const Game &game) const
{
    return seatOfAttempt(game.attemptCount() - 1);
}

std::optional<int> Party::seatThatCrossed(const Game &game) const
{
    if (game.status() != GameStatus::Won)
        return std::nullopt;
    return currentSeat(game);
}
