#include "model/text/names.h"

#include "model/text/input.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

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

QStringList allTidied(QStringList names)
{
    std::ranges::transform(names, names.begin(), tidied);
    return names;
}

} // namespace

QString Names::plain(const QString &name)
{
    static const QRegularExpression unseen(uR"((?![\x{200C}\x{200D}\x{E0020}-\x{E007F}])\p{Cf})"_s);
    return Input::composed(tidied(name).remove(unseen)).simplified();
}

QString Names::shortened(const QString &name)
{
    const QString whole = plain(name);
    const QString start = whole.first(lengthThatFits(whole)).trimmed();
    return visibleForm(start).isEmpty() ? QString() : start;
}

std::optional<Names::Bad> Names::findBad(const QStringList &names)
{
    QStringList taken;
    for (int seat = 0; seat < names.size(); ++seat) {
        // Checked first: the other checks are slow on a letter with thousands of combining marks.
        if (names[seat].size() > Party::maxNameUnits)
            return Bad{seat, Errors::LongName};
        const QString form = visibleForm(names[seat]);
        if (form.isEmpty())
            return Bad{seat, Errors::EmptyName};
        if (const QString name = tidied(names[seat]); lengthThatFits(name) < name.size())
            return Bad{seat, Errors::LongName};
        if (taken.contains(form))
            return Bad{seat, Errors::RepeatedName, static_cast<int>(taken.indexOf(form))};
        taken.append(form);
    }
    return std::nullopt;
}

Party Names::party(const QStringList &names)
{
    if (const auto bad = findBad(names))
        throw InvalidInput(bad->error);
    return Party(allTidied(names));
}

Party Names::storedParty(const QStringList &names)
{
    if (names.contains(QString()))
        throw InvalidInput(Errors::EmptyName);
    QStringList tidy = allTidied(names);
    if (tidy.removeDuplicates() > 0)
        throw InvalidInput(Errors::RepeatedName);
    return Party(tidy);
}
