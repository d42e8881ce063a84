#include "tests/support/registry.h"

#include <QDirIterator>

class TestLayers : public QObject
{
    Q_OBJECT

private slots:
    void includesPointOneWay_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("forbidden");
        QTest::newRow("the model stands alone") << "^model/"
                                                << "#include \"(?!model/)";
        QTest::newRow("views see only the model") << "^views/"
                                                  << "#include \"(?!views/|ui_|model/(?!store/))";
        QTest::newRow("controllers see no widget") << "^app/\\w+controller"
                                                   << "#include (\"views/|<QWidget)";
        QTest::newRow("only the store knows SQL") << "^(app|views|model/(?!store/))"
                                                  << "QSql";
        QTest::newRow("the game knows no players") << "^model/game\\."
                                                   << "[Pp]arty";
        QTest::newRow("one file knows the platform") << "^(model|views|app/(?!common/platform))"
                                                     << "Q_OS_|_WIN32|<unistd";
    }

    void includesPointOneWay()
    {
        QFETCH(QString, files);
        QFETCH(QString, forbidden);
        int checked = 0;
        for (const QString layer : {"/app", "/model", "/views"}) {
            QDirIterator sources(SOURCE_DIR + layer, {"*.cpp", "*.h"}, QDir::Files,
                                 QDirIterator::Subdirectories);
            while (sources.hasNext()) {
                QFile file(sources.next());
                const QString name = QDir(SOURCE_DIR).relativeFilePath(file.fileName());
                if (!name.contains(QRegularExpression(files)))
                    continue;
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(!QString(file.readAll()).contains(QRegularExpression(forbidden)),
                         qPrintable(name));
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }
};

REGISTER_TEST(TestLayers)
#include "tst_layers.moc"
