#include "model/text/chat.h"

#include "model/friends/senders.h"
#include "model/match/tag.h"
#include "model/text/input.h"
#include "model/text/names.h"

#include <QLocale>
#include <QRegularExpression>

#include <variant>

using namespace Qt::StringLiterals;

namespace {

using Flaw = Chat::Flaw;

/// The text without what chats add, and with each 「name」 replaced by 「its place in `names`」. So
/// no word of a name is read, and no name is changed by the cleaning.
QString withNamesTakenOut(const QString &text, QStringList &names)
{
    static const QRegularExpression named(
        uR"(「([^「」\v]{0,2000}+(?:\R[^「」\v]{0,80}+){0,2})」)"_s);
    static const QRegularExpression wrap(uR"(\R[> ]*)"_s); // With the marks of a quoted line.
    const QString whole = Input::mended(text);
    QString rest;
    qsizetype place = 0;
    for (const QRegularExpressionMatch &match : named.globalMatch(whole)) {
        rest += QStringView(whole).sliced(place, match.capturedStart() - place);
        rest += u"「%1」"_s.arg(names.size());
        names.append(Names::shortened(
            withoutShortcodes(Names::plain(match.captured(1).replace(wrap, u" "_s)))));
        place = match.capturedEnd();
    }
    rest = Input::composed(Input::cleaned(rest + whole.sliced(place)));
    return rest.removeIf([](QChar character) { return u"*_|~`\\"_s.contains(character); });
}

/// In `words`, # stands for a whole count, and a space for whatever a chat may put between words.
QRegularExpression phrase(QString words)
{
    words.replace(u' ', uR"([\s>]{0,8})"_s)
        .replace(u'#', uR"((?<![0-9])(?<![0-9][.,])([0-9]{1,9})(?![.,]?[0-9]))"_s);
    return QRegularExpression(words, QRegularExpression::CaseInsensitiveOption
                                         | QRegularExpression::UseUnicodePropertiesOption);
}

/// The words of every release, in both languages.
struct Words
{
    QRegularExpression title = phrase(u"다리 건너기|bridge crossing"_s);
    QRegularExpression code =
        phrase(uR"((?:코드|code) :? ([0-9A-Z]{4}[\p{Pd}−][0-9A-Z]{4})(?!(?!bridge)[0-9A-Z]))"_s);
    QRegularExpression name = phrase(u"「#」"_s);
    QRegularExpression tagAfterName = phrase(uR"(」 \( (\w{4}) \))"_s);
    QRegularExpression tagAlone = phrase(
        uR"((?:(?<![^\s>])|칸|후|columns|week)\((\d\w{3})\)[^「」]{0,40}?(?:\d 번|on attempt))"_s);
    QRegularExpression bracket = phrase(u"[「」]"_s);
    QRegularExpression late = phrase(u"주간 마감 후|after the week"_s);
    QRegularExpression rankingRow = phrase(u"7일 중 #일|# of 7 days"_s);
    QRegularExpression day = phrase(
        uR"((?|(?:#년 )?#월 #일의 다리|(?:오늘의 다리|of the day) (\d{4})-(\d\d)-(\d\d)))"_s);
    QRegularExpression englishDay =
        phrase(uR"(bridge of ([a-z]{3}) (\d\d?)(?!\d)(?:, (\d{4}))?)"_s);
    QRegularExpression practice = phrase(uR"((?<!\p{L})(?:연습|practice)(?!\p{L}))"_s);
    QRegularExpression party = phrase(uR"(여럿이 함께|party relay|(?<!\p{L})(?:우승|winner) :)"_s);
    QRegularExpression won = phrase(u"# 번 만에 성공|crossed on attempt #"_s);
    QRegularExpression gaveUp =
        phrase(u"# 번 (?:도전 후 포기|시도 후 종료)|gave up on attempt #"_s);
    QRegularExpression luck = phrase(u"(?:불운|(?<![가-힣])운|luck) #"_s);
    QRegularExpression slips = phrase(u"(?:기억 실수|slips) #"_s);
    QRegularExpression falls = phrase(u"(?:운|luck) # .? (?:기억 실수|slips) #"_s);
    QRegularExpression columns = phrase(u"# (?:칸|columns(?! crossed))"_s);
    QRegularExpression rate = phrase(u"기억률|memory rate"_s);
    QRegularExpression fraction = phrase(uR"((?:기억률|memory rate) [0-9.,]{1,6} % \( # / # \))"_s);
};

const Words &words()
{
    static const Words known;
    return known;
}

QList<int> countsOf(const QRegularExpression &pattern, const QString &text)
{
    QList<int> counts;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        counts.append(match.captured(match.lastCapturedIndex()).toInt());
    return counts;
}

/// Unset unless each count is there exactly once.
std::optional<Score> scoreIn(const QString &stretch)
{
    const QList<int> wins = countsOf(words().won, stretch);
    const QList<int> attempts = wins + countsOf(words().gaveUp, stretch);
    const QList<int> luck = countsOf(words().luck, stretch);
    const QList<int> slips = countsOf(words().slips, stretch);
    if (attempts.size() != 1 || luck.size() != 1 || slips.size() != 1)
        return std::nullopt;
    return Score{!wins.isEmpty(), attempts.first(), luck.first(), slips.first()};
}

QString tagIn(const QString &stretch, bool isNamed)
{
    const QString tag =
        (isNamed ? words().tagAfterName : words().tagAlone).match(stretch).captured(1).toUpper();
    return Tag::isValid(tag) ? tag : QString();
}

/// A quote that was cut short runs on to whatever code comes next. Its title gives that away.
bool namesAnotherDay(const QString &stretch, BridgeCode code)
{
    const QDate day = code.day().value_or(QDate());
    const auto isOtherYear = [&](const QString &year) {
        return !year.isEmpty() && year.toInt() != day.year();
    };
    if (const auto named = words().day.match(stretch); named.hasMatch())
        return isOtherYear(named.captured(1)) || named.captured(2).toInt() != day.month()
               || named.captured(3).toInt() != day.day();
    const auto named = words().englishDay.match(stretch);
    const QString month = QLocale::c().toString(day, u"MMM");
    return named.hasMatch()
           && (isOtherYear(named.captured(3)) || named.captured(2).toInt() != day.day()
               || named.captured(1).compare(month, Qt::CaseInsensitive) != 0);
}

std::variant<FriendResult, Flaw> resultIn(const QString &stretch, BridgeCode code,
                                          const QStringList &names)
{
    if (stretch.contains(words().party))
        return Flaw::Party;
    if (stretch.contains(words().practice))
        return Flaw::Practice;
    const std::optional<Score> score = scoreIn(stretch);
    const QList<int> named = countsOf(words().name, stretch);
    const QList<int> recalls = countsOf(words().fraction, stretch);
    const bool hasHalfAName = named.isEmpty() && stretch.contains(words().bracket);
    if (!score || hasHalfAName || named.size() > 1 || recalls.size() > 1
        || recalls.size() != countsOf(words().rate, stretch).size())
        return Flaw::Unreadable;
    if (namesAnotherDay(stretch, code))
        return Flaw::OtherDay;
    FriendResult result{.code = code,
                        .name = names.value(named.value(0, -1)),
                        .score = *score,
                        .tag = tagIn(stretch, !named.isEmpty()),
                        .isAfterItsWeek = code.day() && stretch.contains(words().late)};
    if (!recalls.isEmpty() || score->attempts == 1)
        result.recalls = recalls.value(0);
    const QList<int> lengths = countsOf(words().columns, stretch);
    const bool agrees =
        (lengths.isEmpty() || lengths.contains(code.length()))
        && (recalls.isEmpty()
            || result.rate()->held == words().fraction.match(stretch).captured(1).toInt());
    if (!agrees || !result.isPossible())
        return Flaw::Impossible;
    return result;
}

/// Where the last title in `text` starts, or a copied ranking ends; 0 if it has neither.
qsizetype startOfResult(const QString &text)
{
    qsizetype start = 0;
    for (const QRegularExpressionMatch &match : words().title.globalMatch(text))
        start = match.capturedStart();
    for (const QRegularExpressionMatch &match : words().rankingRow.globalMatch(text, start))
        start = match.capturedEnd();
    return start;
}

/// Counts outside any stretch are a result that has lost its code.
void noteStrays(Chat &chat, const QString &chatter)
{
    if (const auto strays = static_cast<int>(countsOf(words().falls, chatter).size()))
        chat.leftOut[Flaw::Unreadable] += strays;
}

void takeResult(Chat &chat, const QString &stretch, const QString &code, const QStringList &names)
{
    if (!stretch.contains(words().slips)) // Only a code that someone has mentioned.
        return;
    try {
        const auto read = resultIn(stretch, Input::code(code), names);
        if (const auto *result = std::get_if<FriendResult>(&read))
            chat.results.append(*result);
        else
            ++chat.leftOut[std::get<Flaw>(read)];
    } catch (const InvalidInput &) {
        ++chat.leftOut[Flaw::Unreadable];
    }
}

} // namespace

Chat Chat::read(const QString &text)
{
    if (text.size() > longestText)
        throw InvalidInput(Errors::LongChat);
    QStringList names;
    const QString plain = withNamesTakenOut(text, names);
    Chat chat;
    qsizetype place = 0;
    for (const QRegularExpressionMatch &code : words().code.globalMatch(plain)) {
        const QString before = plain.sliced(place, code.capturedStart() - place);
        const qsizetype start = startOfResult(before);
        noteStrays(chat, before.first(start));
        takeResult(chat, before.sliced(start), code.captured(1), names);
        place = code.capturedEnd();
    }
    noteStrays(chat, plain.sliced(place));
    return chat;
}

QList<BridgeCode> Chat::codes() const
{
    QMap<QString, BridgeCode> byText;
    for (const FriendResult &result : results)
        byText.insert(result.code.toString(), result.code);
    return byText.values();
}
