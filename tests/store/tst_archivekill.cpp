#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#include <iostream>

namespace {

QString lineOf(const Match &match)
{
    return match.id.toString() + ' ' + lettersOf(match.game.commands());
}

Match resumedOrNew(Archive &archive, const MatchMaker &maker)
{
    const std::optional<Match> last = lastPlayedIn(archive);
    return last && !last->game.isOver() ? std::get<Match>(archive.take(last->id))
                                        : maker.ordinary(4);
}

/// The victim: plays until it is killed, and prints each game once its save has returned.
int playUntilKilled(const QString &path, quint32 seed)
{
    QRandomGenerator random(seed);
    const MatchMaker maker([&] { return random.generate(); }, testTime);
    std::cout << "ready" << std::endl;
    Archive archive(path);
    Match match = resumedOrNew(archive, maker);
    for (saveNow(archive, match); !archive.problem(); saveNow(archive, match)) {
        if (match.isBegun())
            std::cout << qPrintable(lineOf(match)) << std::endl;
        if (match.game.isOver())
            match = maker.ordinary(4);
        else if (match.game.allows(Command::Retry))
            match.game.play(Command::Retry);
        else
            match.game.play(allCommands.at(random.bounded(2)));
    }
    return 1;
}

const bool playerRegistered = Registry::add("player", [](const QStringList &arguments) {
    return playUntilKilled(arguments.value(1), arguments.value(2).toUInt());
});

QStringList savesBeforeAKill(const QString &path, QRandomGenerator &random)
{
    QProcess victim;
    victim.start(QCoreApplication::applicationFilePath(),
                 {"player", path, QString::number(random.generate())});
    victim.waitForReadyRead();
    // Half the kills aim at opening the file, and half at play.
    if (random.bounded(2) == 0 && victim.peek(64).count('\n') < 2)
        victim.waitForReadyRead();
    QThread::usleep(random.bounded(12'000));
    victim.kill();
    victim.waitForFinished();
    const QStringList lines = QString(victim.readAll()).remove('\r').split('\n');
    const int killedCode = QSysInfo::kernelType() == "winnt" ? 0xf291 : 9; // Qt's mark, or SIGKILL.
    if (victim.exitStatus() != QProcess::CrashExit || victim.exitCode() != killedCode)
        return {"the victim ended by itself: " + victim.readAllStandardError()};
    return lines.mid(1, lines.size() - 2);
}

} // namespace

class TestArchiveKill : public QObject
{
    Q_OBJECT

private slots:
    void noSavedCommandIsLostToAKill()
    {
        QRandomGenerator random(9);
        qsizetype confirmed = 0;
        for (int file = 0; file < 20; ++file) {
            const ScratchStore store;
            for (int kill = 0; kill < 10; ++kill) {
                const QStringList saves = savesBeforeAKill(store.path(), random);
                store.open();
                QHash<QString, QString> stored;
                for (const HistoryEntry &entry : store.history())
                    stored[entry.match.value().id.toString()] = lineOf(*entry.match);
                for (const QString &save : saves)
                    QVERIFY2(stored.value(save.section(' ', 0, 0)).startsWith(save),
                             qPrintable(save));
                confirmed += saves.size();
            }
            QCOMPARE(store.sql("PRAGMA integrity_check"), "ok");
            QCOMPARE(QDir(store.folder.path()).entryList({"*damaged*"}), QStringList());
        }
        QVERIFY(confirmed > 0);
    }
};

REGISTER_TEST(TestArchiveKill)
#include "tst_archivekill.moc"
