// A libFuzzer target for the parser that PARSER names in the environment. Any text must be refused
// with InvalidInput, or give a value that is valid and reads back as itself. See scripts/fuzz.

#include "model/friends/person.h"
#include "model/store/recovery/salvage.h"
#include "model/store/tables/friendtable.h"
#include "model/store/tables/gamerow.h"
#include "model/text/chat.h"
#include "model/text/input.h"
#include "model/text/names.h"
#include "model/text/suggestion.h"

#include <QMap>
#include <QTemporaryFile>

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void readLength(const QString &text)
{
    require(Bridge::isValidLength(Input::length(text)));
}

void readCommand(const QString &text)
{
    const bool isMove = text.size() % 2 == 0;
    require(laneOfMove(isMove ? Input::move(text) : Input::answer(text)).has_value() == isMove);
}

void readCode(const QString &text)
{
    const BridgeCode code = Input::code(text);
    require(Input::code(code.toString()) == code);
    require(!code.day() || BridgeCode::daily(*code.day()) == code);
}

void readRoster(const QString &text)
{
    const Roster cells = Roster::split(text);
    Roster::oneNameIn(text);
    Suggestion::plainListIn(cells);
    for (const Roster &roster : {cells, cells.splitIntoWords()}) {
        require(!roster.places().isEmpty());
        for (const Roster::Place place : Suggestion::namesIn(roster, {roster.places().first()}))
            require(Roster::hasLetter(roster.at(place)));
    }
}

void readChat(const QString &text)
{
    const QList<FriendResult> results = Chat::read(text).results;
    for (const FriendResult &result : results)
        require(result.isPossible() && Names::shortened(result.name) == result.name);
    const QList<FriendResult> reversed(results.rbegin(), results.rend());
    require(std::ranges::equal(whoIsWho({results}), whoIsWho({reversed}), {}, &Person::name,
                               &Person::name));
}

/// The rescue's reader takes bytes, not text.
void salvage(const QByteArray &bytes)
{
    QTemporaryFile file;
    require(file.open() && file.write(bytes) == bytes.size() && file.flush());
    salvageRows(file.fileName(), GameRow::shape, [](const Connection::Row &row, double) {
        if (const auto match = GameRow::fromValues(row).match())
            require(GameRow::of(*match).match().has_value());
    });
    salvageRows(file.fileName(), FriendTable::shape,
                [](const Connection::Row &row, double) { FriendTable::fromValues(row); });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size)
{
    static const QMap<QByteArray, void (*)(const QString &)> parsers = {{"length", readLength},
                                                                        {"command", readCommand},
                                                                        {"code", readCode},
                                                                        {"chat", readChat},
                                                                        {"roster", readRoster}};
    static const auto parser = parsers.value(qgetenv("PARSER"));
    try {
        const QByteArray input(bytes, static_cast<qsizetype>(size));
        if (parser)
            parser(QString::fromUtf8(input));
        else
            salvage(input);
    } catch (const InvalidInput &) {
        return 0;
    }
    return 0;
}
