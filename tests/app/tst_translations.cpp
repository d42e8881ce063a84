#include "app/common/translator.h"
#include "model/store/mergereport.h"
#include "model/text/texts.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace {

QStringList placeholders(const QString &text)
{
    static const QRegularExpression placeholder("%(\\d|L?n)");
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    found.removeDuplicates(); // Each plural form has them all.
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
        QStringList options = {"-silent", "-I", SOURCE_DIR, sources, "-ts", copy.fileName()};
        if (path.endsWith("_en.ts"))
            options.prepend("-pluralonly");
        QCOMPARE(QProcess::execute(LUPDATE, options), 0);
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
            const QString translation =
                xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            QVERIFY2(!translation.isEmpty(), qPrintable(source));
            QCOMPARE(placeholders(translation), placeholders(source));
            // A Mac calls that key ⌘, so KeyMap::nameOf() has to spell it.
            QVERIFY2(!(source + translation).contains("Ctrl"), qPrintable(source));
        }
        QVERIFY(!xml.hasError() && !source.isEmpty());
    }

    void countsAndDatesFollowTheLanguageAndNotTheSystem()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        Translator translator;
        translator.use(Language::English);
        QCOMPARE(Texts::date({2026, 12, 25}, {2026, 1, 1}), "Dec 25");
        QVERIFY(MergeReport{.noLongerCounted = 1}.importText().endsWith("1 game is now practice."));
        QVERIFY(MergeReport{.noLongerCounted = 1234}.importText().contains("1,234 games are"));
        translator.use(Language::Korean);
        QCOMPARE(Texts::weekdays().join(""), "월화수목금토일");
    }
};

REGISTER_TEST(TestTranslations)
#include "tst_translations.moc"
