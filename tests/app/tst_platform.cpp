#include "app/common/platform.h"
#include "tests/support/registry.h"

#include <QSemaphore>
#include <QThread>

class TestPlatform : public QObject
{
    Q_OBJECT

private slots:
    void workBesideRunsAtTheSameTimeAndKeepsEveryCore()
    {
        const int cores = QThread::idealThreadCount();
        QSemaphore goAhead;
        int coresBeside = 0;
        const auto done = Platform::runBeside([&] {
            if (goAhead.tryAcquire(1, 30'000))
                coresBeside = QThread::idealThreadCount();
        });
        goAhead.release();
        done.wait();
        QCOMPARE(coresBeside, cores);
        QCOMPARE(QThread::idealThreadCount(), cores);
    }
};

REGISTER_TEST(TestPlatform)
#include "tst_platform.moc"
