#include "app/common/settings.h"
#include "model/match/tag.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <future>

#ifdef Q_OS_UNIX
#include "tests/support/readonly.h"
#endif

class TestSettings : public QObject
{
    Q_OBJECT

private slots:
    void valuesComeBack()
    {
        const QTemporaryDir folder;
        {
            Settings settings(folder.filePath("written.ini"), "home");
            settings.setLanguage(Language::English);
            settings.setTheme(Theme::Dark);
            settings.setAnimated(false);
            settings.setLength(17);
            settings.setSound(false);
            settings.setName("@a, b");
        }
        // A copy, because QSettings would answer for the same path from memory.
        QVERIFY(QFile::copy(folder.filePath("written.ini"), folder.filePath("read.ini")));
        const Settings settings(folder.filePath("read.ini"), "home");
        QCOMPARE(settings.language(), Language::English);
        QCOMPARE(settings.theme(), Theme::Dark);
        QCOMPARE(settings.isAnimated(), false);
        QCOMPARE(settings.length(), 17);
        QCOMPARE(settings.hasSound(), false);
        QCOMPARE(settings.name(), "@a, b");
    }

    void whatEachReleaseStoredComesBack()
    {
        const QTemporaryDir folder;
        for (const QString name : {"settings-v1.ini", "settings-v2.ini", "settings-v3.ini",
                                   "settings-v4.ini", "settings-v5.ini", "settings-v6.ini"})
            QVERIFY(QFile::copy(SOURCE_DIR "/tests/fixtures/" + name, folder.filePath(name)));
        const Settings first(folder.filePath("settings-v1.ini"), "home");
        QCOMPARE(first.language(), Language::English);
        QCOMPARE(first.theme(), Theme::Dark);
        QCOMPARE(first.isAnimated(), false);
        QCOMPARE(first.length(), 17);
        QVERIFY(first.hasSound() && !first.name());
        QCOMPARE(first.players(), (QStringList{"민준", "a, b", "\u2800"}));
        QCOMPARE(first.geometry().size(), 66);
        QCOMPARE(Settings(folder.filePath("settings-v2.ini"), "home").secondKeys(),
                 (SecondKeys{{Command::Up, Qt::Key_W},
                             {Command::Down, Qt::Key_S},
                             {Command::Quit, Qt::Key_PageDown}}));
        const Settings third(folder.filePath("settings-v3.ini"), "home");
        QCOMPARE(third.name(), "민수 🐯");
        QCOMPARE(third.hasSound(), false);
        const Settings fourth(folder.filePath("settings-v4.ini"), "any host");
        QCOMPARE(fourth.name(), "민수");
        QCOMPARE(fourth.tag(), "7K2Q");
        const Settings fifth(folder.filePath("settings-v5.ini"), "home");
        QCOMPARE(fifth.name(), "선생님");
        QCOMPARE(fifth.tag(), "7K2Q");
        const Settings sixth(folder.filePath("settings-v6.ini"), "elsewhere");
        QVERIFY(!sixth.isPlayerInDoubt());
        QCOMPARE(sixth.tag() + sixth.identity().disownedTag, "3MXD7K2Q");
    }

    void onAnotherHostThePlayerIsAskedOnce_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isSame");
        for (const bool isSame : {true, false}) {
            const auto row = [=](const char *title, const QByteArray &contents, const char *name) {
                QTest::addRow("%s, %s", title, isSame ? "the same" : "another")
                    << contents << name << isSame;
            };
            row("named", "name=민수\ntag=7K2Q\nhost=0123\n", "민수");
            row("shared without a name", "name=\ntag=7K2Q\nhost=0123\n", "");
            row("left waiting by release 1.5", fixture("settings-v5.ini"), "선생님");
        }
    }

    void onAnotherHostThePlayerIsAskedOnce()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, name);
        QFETCH(bool, isSame);
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        QVERIFY(overwrite(path, contents));
        QVERIFY(Settings(path, "home").isPlayerInDoubt());
        QCOMPARE(Settings::identityIn(path).name, name);
        QCOMPARE(contentsOf(path), contents);

        Settings(path, "home").settlePlayer(isSame);
        const Settings later(path, "home");
        QVERIFY(!later.isPlayerInDoubt() && !contentsOf(path).contains("home"));
        QCOMPARE(later.name(), isSame ? std::optional(name) : std::nullopt);
        QCOMPARE(later.tag() == "7K2Q", isSame);
        Settings(path, "home").setName("민수");
        QCOMPARE(Settings(path, "cafe").isPlayerInDoubt(), !isSame);
    }

    void aTagThatNobodyKnowsIsDrawnAgainWithoutAQuestion()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        QVERIFY(overwrite(path, "tag=7K2Q\nnameIsInherited=true\n"));
        const QString first = Settings(path, "master").tag();
        Settings copy(path, "lab-1");
        QVERIFY(!copy.isPlayerInDoubt() && copy.tag() != first);
        copy.setName("민수");
        copy.finishWriting();
        QVERIFY(!Settings(path, "lab-1").isPlayerInDoubt());
    }

    void twoWindowsEndWithOneAnswerAndOneTag_data()
    {
        QTest::addColumn<bool>("answersToo");
        QTest::newRow("the second follows") << false;
        QTest::newRow("the second is too late") << true;
    }

    void twoWindowsEndWithOneAnswerAndOneTag()
    {
        QFETCH(bool, answersToo);
        const QTemporaryDir folder;
        QVERIFY(overwrite(folder.filePath("settings.ini"), "name=민수\ntag=7K2Q\nhost=0123\n"));
        Settings one(folder.filePath("settings.ini"), "home");
        Settings other(folder.filePath("settings.ini"), "home");
        const QSignalSpy settled(&other, &Settings::playerSettled);
        one.settlePlayer(false);
        const QString tag = one.tag();
        if (answersToo)
            other.settlePlayer(false);
        QTRY_COMPARE(settled.size(), 1);
        QVERIFY(!other.name() && other.tag() == tag && one.tag() == tag);
    }

    void withReadOnlySettingsTheAnswerHoldsForThatRun()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QByteArray contents = "name=민수\ntag=7K2Q\nhost=0123\n";
        QVERIFY(overwrite(folder.filePath("settings.ini"), contents));
        const auto protection = readOnly(folder.path());
        Settings settings(folder.filePath("settings.ini"), "home");
        QVERIFY(settings.isPlayerInDoubt());
        settings.settlePlayer(false);
        QVERIFY(!settings.isPlayerInDoubt() && !settings.name() && settings.tag() != "7K2Q");
        QCOMPARE(contentsOf(folder.filePath("settings.ini")), contents);
#else
        QSKIP("it gives up root");
#endif
    }

    void aLanguageForOneRunIsObservedButNotStored()
    {
        const QTemporaryDir folder;
        Settings settings(folder.filePath("settings.ini"), "home");
        const QSignalSpy changes(&settings, &Settings::languageChanged);
        settings.setLanguageForThisRun(Language::English);
        QCOMPARE(settings.language(), Language::English);
        QCOMPARE(Settings(folder.filePath("settings.ini"), "home").language(), Language::Korean);
        settings.setLanguage(Language::Korean);
        QCOMPARE(settings.language(), Language::Korean);
        QCOMPARE(changes.size(), 2);
    }

    void nonsenseGivesTheDefaults_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("binary") << QByteArray("\xff\0[[\n=\x01", 7);
        QTest::newRow("wrong values")
            << QByteArray("language=fr\ntheme=7\nanimations=maybe\nlength=99\nplayers=a, a\n");
        QTest::newRow("wrong types") << QByteArray(
            "language=@Size(1 2)\ntheme=a, b\nlength=4294967301\nplayers=@Variant(x)\n");
    }

    void nonsenseGivesTheDefaults()
    {
        QFETCH(QByteArray, contents);
        const QTemporaryDir folder;
        QFile file(folder.filePath("settings.ini"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(contents);
        file.close();
        const Settings settings(file.fileName(), "home");
        QCOMPARE(settings.language(), Language::Korean);
        QCOMPARE(settings.theme(), Theme::System);
        QCOMPARE(settings.isAnimated(), true);
        QCOMPARE(settings.length(), 10);
        QCOMPARE(settings.players(), QStringList());
    }

    void twoWindowsShareTheNameAndNeitherOverwritesWhatItDidNotChange()
    {
        const QTemporaryDir folder;
        QVERIFY(overwrite(folder.filePath("settings.ini"), "players=a, b\n"));
        Settings one(folder.filePath("settings.ini"), "home");
        Settings other(folder.filePath("settings.ini"), "home");
        one.setName("민수");
        one.setTheme(Theme::Dark);
        one.drawNewTag();
        one.finishWriting();
        QCOMPARE(other.name(), "민수");
        QCOMPARE(other.tag(), one.tag());
        QVERIFY(other.forgetPlayers());
        QCOMPARE(one.players(), QStringList());
        QCOMPARE(Settings(folder.filePath("settings.ini"), "home").theme(), Theme::Dark);
    }

    void launchesAtTheSameMomentDrawOneTag()
    {
        const QTemporaryDir folder;
        for (int round = 0; round < 10; ++round) {
            const auto launch = [&] {
                return Settings(folder.filePath(QString::number(round)), "home").tag();
            };
            std::future<QString> other = std::async(std::launch::async, launch);
            const QString tag = launch();
            QCOMPARE(other.get(), tag);
        }
    }

    void aTagIsDrawnOnceByChance()
    {
        const QTemporaryDir folder;
        QSet<QString> tags;
        for (const char *name : {"a", "b", "c"}) {
            const QString tag = Settings(folder.filePath(name), "home").tag();
            QVERIFY(Tag::isValid(tag));
            QCOMPARE(Settings(folder.filePath(name), "home").tag(), tag);
            tags << tag;
        }
        QCOMPARE_GT(tags.size(), 1);
    }
};

REGISTER_TEST(TestSettings)
#include "tst_settings.moc"
