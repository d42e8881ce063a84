#include "model/rules/errors.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace {

struct Errors
{
    Q_DECLARE_TR_FUNCTIONS(Errors)

public:
    static QString message(Error error);
};

// NOLINTNEXTLINE(readability-function-size): as one switch, the compiler finds a missing error.
QString Errors::message(Error error)
{
    switch (error) {
    case Error::BadLength:
        return tr("The bridge length must be a number from 3 to 20.");
    case Error::BadDraw:
        return tr("A column must be drawn as 0 or 1.");
    case Error::BadPattern:
        return tr("A pattern must be made of the capitals U and D.");
    case Error::NotAMove:
        return tr("Enter U (up) or D (down).");
    case Error::NotAnAnswer:
        return tr("Enter R (retry) or Q (quit).");
    case Error::LowerCaseMove:
        return tr("Enter a capital U or D.");
    case Error::LowerCaseAnswer:
        return tr("Enter a capital R or Q.");
    case Error::HangulMove:
        return tr("The keyboard is in Hangul mode. Press the 한/영 key, then enter U or D.");
    case Error::HangulAnswer:
        return tr("The keyboard is in Hangul mode. Press the 한/영 key, then enter R or Q.");
    case Error::NoGame:
        return tr("Choose a length and start a game first.");
    case Error::Fallen:
        return tr("You have fallen. Press R to retry or Q to quit.");
    case Error::NotFallen:
        return tr("You can retry or quit only after a fall. Press U or D.");
    case Error::GameOver:
        return tr("This game is over. Press Ctrl+N for a new one.");
    case Error::BadCode:
        return tr("That is not a valid code. Check its eight characters.");
    case Error::NewerCode:
        return tr("That code needs a newer version of the game.");
    case Error::SeveralCodes:
        return tr("The text holds several codes. Enter just one.");
    case Error::BadPartySize:
        return tr("A party takes 2 to 8 players.");
    case Error::EmptyName:
        return tr("Every player needs a name.");
    case Error::LongName:
        return tr("A name can have up to 20 characters.");
    case Error::RepeatedName:
        return tr("Two players have the same name.");
    case Error::OpenElsewhere:
        return tr("That game is being played in another window.");
    case Error::Unreadable:
        return tr("The record could not be read.");
    case Error::NotErased:
        return tr("The records could not be deleted.");
    case Error::RecordsBusy:
        return tr("The records are in use. Please wait a moment.");
    case Error::FileUnreadable:
        return tr("That file could not be opened.");
    case Error::FileWithoutRecords:
        return tr("That file holds no records of this game.");
    case Error::FileFromNewerVersion:
        return tr("That file needs a newer version of the game.");
    case Error::FileTooLarge:
        return tr("A file larger than 512 MiB cannot be imported.");
    case Error::FileExists:
        return tr("A file of that name exists. Choose another name.");
    case Error::FileInUse:
        return tr("The game keeps its records in that file. Choose another name.");
    case Error::NotImported:
        return tr("Nothing was imported, because games cannot be saved just now.");
    case Error::NotExported:
        return tr("That file could not be written. Check its folder and the free space.");
    case Error::Cancelled:
        return tr("Cancelled. Nothing has changed.");
    case Error::OutputFailed:
        return tr("The output cannot be written.");
    case Error::HangulCode:
        return tr("The code was typed in Hangul mode. Press the 한/영 key and type it again.");
    case Error::KeyTaken:
        return tr("That key already does something else. Choose another.");
    case Error::KeyReserved:
        return tr("That key is needed to work the window. Choose another.");
    case Error::NoWindow:
        return tr("The window could not be opened.");
    case Error::Unfinished:
        return tr("A game can be reviewed once it is over.");
    case Error::FirstPlayUnfinished:
        return tr("Finish your first game on that bridge first.");
    case Error::FutureDay:
        return tr("That day's bridge is not open yet.");
    case Error::LongChat:
        return tr("The text is longer than 2,000,000 characters. Copy less of the chat.");
    case Error::NoResults:
        return tr("The pasted text holds no result of this game.");
    case Error::WalkedBefore:
        return tr("You have walked that bridge before, and that game is no longer in the records.");
    case Error::SeveralColumns:
        return tr("The list has several columns. Copy only the one with the names.");
    case Error::NoNames:
        return tr(
            "The list has a heading, but no names under it. Copy the rows with the names too.");
    case Error::NamelessRow:
        return tr("A row of the list has nothing in the name's column. Copy only that column.");
    case Error::KeyUnusable:
        return tr("That key types nothing by itself. Choose another.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString errorText(Error error)
{
    return errorLine(Errors::message(error));
}

QString errorLine(const QString &message)
{
    return "[ERROR] "_L1 + message;
}
