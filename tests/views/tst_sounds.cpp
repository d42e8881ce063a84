#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"
#include "tests/support/testwindow.h"
#include "views/board/board.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTableView>
#include <QVariantAnimation>
#include <QtEndian>

namespace {

QString namesOf(const QStringList &files)
{
    QStringList names;
    for (const QString &file : files)
        names << (QFile::exists(file) ? QFileInfo(file).baseName() : "(missing)");
    return names.join(' ');
}

constexpr int samplesASecond = 22'050;

QList<int> levelsOf(const QString &wavFile)
{
    const QByteArray bytes = contentsOf(wavFile);
    QList<int> levels;
    for (qsizetype place = 44; place < bytes.size(); place += 2)
        levels << std::abs(qFromLittleEndian<qint16>(bytes.data() + place));
    return levels;
}

} // namespace

class TestSounds : public QObject
{
    Q_OBJECT

private slots:
    void eachStepHasItsLaneAndEachOutcomeItsSound()
    {
        const TestWindow game("UDD");
        game.trigger("animations");
        game.start(3);
        QCOMPARE(game.sounds(), QStringList());
        game.type("UURDRUDD");
        QTRY_COMPARE(namesOf(game.sounds()), "up up shatter down slip up down down win");
    }

    void aPerfectWinIsOneEvenTuneWithoutAnimationsToo()
    {
        const TestWindow game("UDD");
        game.trigger("animations");
        game.start(3);
        game.type("UDD");
        QTRY_COMPARE(namesOf(game.sounds()), "up down down tune");
        const QList<int> levels = levelsOf(game.sounds().last());
        QList<int> onsets; // In hundredths of a second.
        for (qsizetype at = 0, lastLoud = 0; at < levels.size(); ++at) {
            if (levels[at] > 3000 && at - std::exchange(lastLoud, at) > samplesASecond / 20)
                onsets << static_cast<int>(at * 100 / samplesASecond);
        }
        QCOMPARE(onsets.first(4), (QList{30, 49, 68, 87}));
    }

    void aKeyCutsOffATuneAndNothingElse()
    {
        std::atomic<int> played = 0;
        std::atomic<int> silenced = 0;
        Sounds sounds({[&](const QString &) { ++played; }, [&] { ++silenced; }});
        sounds.play({{Cue::Win}});
        sounds.endTune();
        sounds.play({{Cue::StepUp}, {Cue::Win, 3000}});
        QTRY_COMPARE(played, 2);
        QCOMPARE(silenced, 0);
        sounds.endTune();
        QTRY_COMPARE(silenced, 1);
    }

    void nothingSoundsTheOutcomeBeforeThePictureShowsIt()
    {
        const TestWindow game("U");
        game.start(3);
        auto *board = game.find<Board>();
        auto *animation = board->findChild<QVariantAnimation *>();
        const QSignalSpy cues(board, &Board::cued);
        QTest::keyClick(game.table(), 'd');
        animation->pause();
        for (int time = 0; time < 500; time += 10) {
            animation->setCurrentTime(time);
            board->repaint();
            QCoreApplication::processEvents();
            QCOMPARE(cues.size() == 3, !board->isInSuspense());
        }
        QTRY_COMPARE(namesOf(game.sounds()), "down strain shatter");
    }

    void theMuteIsKeptAndAResumedGameIsSilent()
    {
        TestWindow game("U");
        game.trigger("animations");
        game.start(5);
        game.press(Qt::Key_M, Qt::ControlModifier);
        game.type("U");
        game.relaunch();
        QVERIFY(!game.action("sound")->isChecked());
        game.type("U");
        game.click("soundButton");
        game.relaunch();
        game.type("D");
        QTRY_COMPARE(namesOf(game.sounds()), "down shatter");
    }

    void everySoundIsShortAndSoftAndHasNoClick()
    {
        const QFileInfoList files = QDir(SOURCE_DIR "/ui/sounds").entryInfoList({"*.wav"});
        QCOMPARE(files.size(), 6);
        for (const QFileInfo &info : files) {
            const QList<int> levels = levelsOf(info.filePath());
            QCOMPARE_LT(levels.size(), samplesASecond * 3 / 2);
            QCOMPARE_LT(20 * std::log10(std::ranges::max(levels) / 32768.0), -10);
            QCOMPARE_LT(std::ranges::max(levels.first(2) + levels.last(2)), 100);
        }
    }

    void soundsDoNotPileUpBehindAStalledServer()
    {
        QSemaphore server;
        std::atomic<int> played = 0;
        std::atomic<int> silenced = 0;
        Sounds sounds({[&](const QString &) {
                           ++played;
                           server.acquire();
                       },
                       [&] { ++silenced; }});
        for (int step = 0; step < 5; ++step)
            sounds.play({{Cue::StepUp}});
        const QDeadlineTimer allAreLate(Sounds::longestDelay + std::chrono::milliseconds(10));
        QTRY_VERIFY(played == 1 && allAreLate.hasExpired());
        server.release(10);
        QTRY_COMPARE(silenced, 1);
        sounds.play({{Cue::Win}});
        QTRY_COMPARE(played, 2);
        sounds.setOn(false);
        QTRY_COMPARE(silenced, 2);
        QCOMPARE(played, 2);
    }
};

REGISTER_TEST(TestSounds)
#include "tst_sounds.moc"
