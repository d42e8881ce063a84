#include "tests/support/registry.h"
#include "tests/support/scratchstore.h"

/// It needs a process of its own, because Qt keeps a driver once it has loaded it.
class TestMissingDriver : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsLost()
    {
        const ScratchStore store;
        Archive archive(store.path());
        const QStringList paths = QCoreApplication::libraryPaths();
        QCoreApplication::setLibraryPaths({});
        saveNow(archive, shortMatch("D"));
        QCoreApplication::setLibraryPaths(paths);
        QCOMPARE(problemOf(archive), StoreProblem::Kind::NotSaving);
        archive.flush();
        QCOMPARE(problemOf(archive), std::nullopt);
        QCOMPARE(store.history().size(), 1);
    }
};

REGISTER_TEST(TestMissingDriver)
#include "tst_missingdriver.moc"
