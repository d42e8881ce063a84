#include "model/text/input.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

class TestInput : public QObject
{
    Q_OBJECT

private slots:
    void invisibleCharactersChangeNothing()
    {
        QCOMPARE(Input::length("\u200e1\u00ad2\u200b"), 12);
        QCOMPARE(Input::move("\u2066U\u200d\u2069"), Command::Up);
    }

    void everyLengthInRangeIsTaken()
    {
        for (int length = 3; length <= 20; ++length)
            QCOMPARE(Input::length(QString::number(length)), length);
    }

    void anUntidyLengthIsTheCleanOne_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("spaces and tabs") << " \t5\t ";
        QTest::newRow("ideographic spaces") << "\u30005\u3000";
        QTest::newRow("CRLF") << "5\r\n";
        QTest::newRow("byte-order mark") << QString(QChar::ByteOrderMark) + " 5";
        QTest::newRow("leading zero") << "05";
        QTest::newRow("full width") << "５";
    }

    void anUntidyLengthIsTheCleanOne()
    {
        QFETCH(QString, text);
        QCOMPARE(Input::length(text), 5);
    }

    void aBadLengthIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"2", "21", "-5", "+5", "3.0", "1e1", "1 0", "a", "삼", "", "0x5",
                                 "③", "٥", "4294967301", "123456789012345678901234567890"})
            QTest::newRow(text) << text;
    }

    void aBadLengthIsRefused()
    {
        QFETCH(QString, text);
        QCOMPARE(errorFrom<InvalidInput>([&] { Input::length(text); }), Errors::BadLength);
    }

    void lettersAreTakenPaddedOrFullWidth()
    {
        QCOMPARE(Input::move(" U\t"), Command::Up);
        QCOMPARE(Input::move("Ｄ"), Command::Down);
        QCOMPARE(Input::answer("\u3000R"), Command::Retry);
        QCOMPARE(Input::answer("Ｑ\r"), Command::Quit);
    }

    void aWrongLetterNamesItsCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Error>("asMove");
        QTest::addColumn<Error>("asAnswer");
        for (const char *text : {"u", "d", "r", "q", "ｕ"})
            QTest::newRow(text) << text << Errors::LowerCaseMove << Errors::LowerCaseAnswer;
        for (const char *text : {"ㅕ", "ㅇ", "ㄱ", "ㅂ", "ㄲ", "ㅃ"})
            QTest::newRow(text) << text << Errors::HangulMove << Errors::HangulAnswer;
        for (const char *text : {"", "x", "UU", "RQ", "ud", "1", "위"})
            QTest::newRow(text) << text << Errors::NotAMove << Errors::NotAnAnswer;
    }

    void aWrongLetterNamesItsCause()
    {
        QFETCH(QString, text);
        QFETCH(Error, asMove);
        QFETCH(Error, asAnswer);
        QCOMPARE(errorFrom<InvalidInput>([&] { Input::move(text); }), asMove);
        QCOMPARE(errorFrom<InvalidInput>([&] { Input::answer(text); }), asAnswer);
    }

    void eachPromptRefusesTheOthersLetters()
    {
        QCOMPARE(errorFrom<InvalidInput>([] { Input::move("R"); }), Errors::NotAMove);
        QCOMPARE(errorFrom<InvalidInput>([] { Input::answer("U"); }), Errors::NotAnAnswer);
    }

    void aPatternIsMadeOfUAndD()
    {
        QCOMPARE(Input::pattern("UDD"), (QList{Lane::Up, Lane::Down, Lane::Down}));
        for (const char *text : {"", "udd", "UXD", "U D"})
            QCOMPARE(errorFrom<InvalidInput>([&] { Input::pattern(text); }), Errors::BadPattern);
    }
};

REGISTER_TEST(TestInput)
#include "tst_input.moc"
