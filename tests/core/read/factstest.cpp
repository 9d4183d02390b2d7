#include "core/read/facts/facts.h"

#include "core/common/datatable.h"
#include "core/common/wordingset.h"
#include "core/read/facts/factkind.h"
#include "tests/support/testing.h"

namespace yendor::read {

/// The table of facts, and the matcher under it.
class FactsTest : public QObject
{
    Q_OBJECT

    static Facts factsOf(const QStringList& texts, GameVersions versions = {GameVersion::NetHack367})
    {
        QList<Sentence> sentences;
        for (const QString& text : texts) {
            sentences << Sentence{text};
        }
        return factsIn(sentences, versions, versions);
    }

private slots:
    void wordingMatches_data()
    {
        QTest::addColumn<QString>("wording");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("captured");

        const QString none = QStringLiteral("(no match)");
        QTest::newRow("a few words") << "You kill {x}!" << "You kill the giant ant!" << "the giant ant";
        QTest::newRow("a choice") << "You {kill|destroy} {x}!" << "You destroy it!" << "it";
        QTest::newRow("an empty choice") << "You kill {the |}poor {x}!" << "You kill poor Tom!" << "Tom";
        QTest::newRow("no word to file it under") << "{=a} - {x}" << "f - an apple" << "an apple";
        QTest::newRow("a word run into a placeholder") << "un{x} ok" << "uncursed ok" << "cursed";
        QTest::newRow("marks are literal") << "({x}) [yn]?" << "(a) [yn]?" << "a";
        QTest::newRow("two sentences") << "Wow!  {x} now." << "Wow!\nGood now." << "Good";
        QTest::newRow("not across sentences") << "{x} gets angry!" << "It bites.\nIt gets angry!" << none;
        QTest::newRow("not within a quotation") << "{x} gets angry!" << "You read: \"It gets angry!" << none;
        QTest::newRow("only at the start") << "You kill {x}!" << "So You kill it!" << none;
    }

    void wordingMatches()
    {
        QFETCH(const QString, wording);
        QFETCH(const QString, text);
        WordingSet set({});
        set.add(wording, 0);
        const auto matches = set.matches(text);
        QTEST(matches.isEmpty() ? QStringLiteral("(no match)") : matches.first().captures.captured("x"), "captured");
    }

    void mostSentencesTellNothing() { QVERIFY(factsOf({"The door opens.", "You hear some noises."}).isEmpty()); }

    void aFactHasItsSentenceAndPlaceholders()
    {
        const Facts facts = factsOf({"The door opens.", "There is an altar to Shan Lai Ching (lawful) here."});
        const Fact* altar = findFact(facts, FactKind::AltarHere);
        QVERIFY(altar);
        QCOMPARE(altar->index, 1);
        QCOMPARE(altar->god(), (piety::God{piety::Role::Monk, Alignment::Lawful}));
    }

    void aMessageOfTwoSentencesIsOneFact()
    {
        const Facts facts = factsOf({"The voice of Tyr booms out:", "\"Use my gift wisely!\""});
        QCOMPARE(std::ranges::count(facts, FactKind::Message, &Fact::kind), 1);
        const Fact* gift = findFact(facts, FactKind::Message);
        QCOMPARE(gift->length, 2);
        QCOMPARE(gift->message.kind, piety::MessageKind::Gift);
    }

    void everyRowIsWellFormed()
    {
        for (const DataRow& row : readDataTable("facts.tsv")) {
            const QString text = row.text("text");
            QVERIFY2(!text.isEmpty() && text.count(u'{') == text.count(u'}'), qPrintable(row.text("kind") + text));
            QVERIFY2((QStringList{"", "window", "both", "before", "after"}.contains(row.text("in"))), qPrintable(text));
        }
    }
};

YENDOR_TEST(FactsTest)

} // namespace yendor::read

#include "factstest.moc"
