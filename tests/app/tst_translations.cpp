#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace {

QStringList placeholders(const QString &text)
{
    static const QRegularExpression placeholder("%\\d");
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

private slots:
    void everyCatalogueIsComplete_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(SOURCE_DIR "/translations").entryInfoList({"*.ts"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    /// Runs lupdate on a copy, so that a string new to the sources shows up as unfinished.
    void everyCatalogueIsComplete()
    {
        QFETCH(QString, path);
        const QTemporaryDir folder;
        QFile copy(folder.filePath("catalogue.ts"));
        QVERIFY(QFile::copy(path, copy.fileName()));
        const QString sources = "@" TRANSLATED_SOURCES;
        QCOMPARE(QProcess::execute(LUPDATE,
                                   {"-silent", "-I", SOURCE_DIR, sources, "-ts", copy.fileName()}),
                 0);
        QVERIFY(copy.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&copy);
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source")
                source = xml.readElementText();
            if (xml.name() != u"translation")
                continue;
            QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(source));
            const QString translation = xml.readElementText();
            QVERIFY2(!translation.isEmpty(), qPrintable(source));
            QCOMPARE(placeholders(translation), placeholders(source));
        }
        QVERIFY(!xml.hasError() && !source.isEmpty());
    }
};

REGISTER_TEST(TestTranslations)
#include "tst_translations.moc"
