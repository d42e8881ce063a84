#include "tests/support/registry.h"

#include <QDirIterator>

namespace {

QString sourceOf(const QString &name)
{
    QFile file(SOURCE_DIR "/" + name);
    return file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString();
}

QStringList sourcesMatching(const QString &pattern)
{
    QStringList names;
    for (const QString layer : {"/app", "/model", "/tests", "/ui", "/views"}) {
        QDirIterator sources(SOURCE_DIR + layer, {"*.cpp", "*.h", "*.ui"}, QDir::Files,
                             QDirIterator::Subdirectories);
        while (sources.hasNext())
            names << QDir(SOURCE_DIR).relativeFilePath(sources.next());
    }
    return names.filter(QRegularExpression(pattern));
}

void collectIncludes(const QString &name, QSet<QString> &found)
{
    static const QRegularExpression include("#include \"(.+)\"");
    found << name;
    for (const QRegularExpressionMatch &match : include.globalMatch(sourceOf(name))) {
        if (!found.contains(match.captured(1)))
            collectIncludes(match.captured(1), found);
    }
}

} // namespace

class TestLayers : public QObject
{
    Q_OBJECT

private slots:
    void includesPointOneWay_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("forbidden");
        QString allowed = "moc_";
        for (const QString folder :
             {"rules", "match", "records", "friends", "text", "items", "store"}) {
            allowed += "|model/" + folder + '/';
            QTest::newRow(qPrintable(folder + " includes only what is listed before it"))
                << "^model/" + folder << "#include \"(?!" + allowed + ')';
        }
        QTest::newRow("views see only the model")
            << "^views/"
            << "#include \"(?!views/|ui_|moc_|model/(?!store/))";
        QTest::newRow("controllers see no widget") << "^app/\\w+\\."
                                                   << "#include (\"views/|<QWidget)";
        QTest::newRow("only the store knows SQL") << "^(app|views|model/(?!store/))"
                                                  << "QSql";
        QTest::newRow("only its own files know a platform")
            << "^(model|views|app/(?!common/platform|desktop/system))"
            << "Q_OS_|_WIN32|<unistd|X11|Malgun|Noto|fonts-noto";
        QTest::newRow("views never work out a bridge") << "^views/"
                                                       << "[.>]bridge\\(|safeLanes";
        QTest::newRow("the classic game includes nothing that was built around it")
            << "^app/(desktop/classicgame|gamecontroller)"
            << "#include \"(model/(friends|records|store)/|app/(?!gamecontroller|desktop/wiring))";
        QTest::newRow("one filter sees the application's events")
            << "^(app|views)/(?!input/inputfilter)"
            << R"((instance\(\)|q\w*App)->installEventFilter)";
        QTest::newRow("lists are views on models") << "^(ui|views)/"
                                                   << "Q(List|Table|Tree)Widget";
        QTest::newRow("the frame knows no page") << "^views/mainwindow"
                                                 << R"(views/\w+/\w+(page|dialog)\.h)";
        QTest::newRow("only the key map knows the letters")
            << "^(?!tests/|model/rules/command|views/input/keymap)"
            << R"(Key_[UDRQ]\b|u['\x22]([UDRQ]|UDRQ)['\x22])";
    }

    void includesPointOneWay()
    {
        QFETCH(QString, files);
        QFETCH(QString, forbidden);
        const QStringList names = sourcesMatching(files);
        QVERIFY(!names.isEmpty());
        for (const QString &name : names)
            QVERIFY2(!sourceOf(name).contains(QRegularExpression(forbidden)), qPrintable(name));
    }

    void theModelHasNoFolderOutsideThatOrder()
    {
        QCOMPARE(sourcesMatching("^model/(?!(rules|match|records|friends|text|items|store)/)"),
                 QStringList());
    }

    void noViewIncludesTheAnswerEvenIndirectly()
    {
        QSet<QString> found;
        for (const QString &name : sourcesMatching("^views/")) {
            collectIncludes(name, found);
            QVERIFY2(!found.contains("model/rules/game.h")
                         && !found.contains("model/match/match.h"),
                     qPrintable(name));
        }
        QVERIFY(found.contains("model/rules/trail.h"));
    }
};

REGISTER_TEST(TestLayers)
#include "tst_layers.moc"
