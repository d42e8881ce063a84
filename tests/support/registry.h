#pragma once

#include <QTest>

/// A layer's test classes share one program, whose first argument says which one to run:
///
///     views-tests keys [QT-TEST-ARGUMENT...]
namespace Registry {

using Entry = int (*)(const QStringList &arguments);

bool add(const QString &name, Entry entry);

/// Runs the entry that the command line names. Needs a QCoreApplication.
int run();

template <typename Test>
int execute(const QStringList &arguments)
{
    Test test;
    return QTest::qExec(&test, arguments);
}

} // namespace Registry

/// Enters the class TestSomeThing, from tst_something.cpp, as "something".
#define REGISTER_TEST(Test)                                                                        \
    static const bool registered##Test =                                                           \
        Registry::add(QString(#Test).mid(4).toLower(), Registry::execute<Test>);

/// Skips the rest of a test that assumes POSIX.
#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(reason) QSKIP(reason)
#else
#define SKIP_ON_WINDOWS(reason) static_cast<void>(reason)
#endif

#ifdef Q_OS_LINUX
#define SKIP_UNLESS_LINUX(reason) static_cast<void>(reason)
#else
#define SKIP_UNLESS_LINUX(reason) QSKIP(reason)
#endif
