#include "core/amulet/json.h"
#include "core/common/inputerror.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletBoardTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAndWritesFormatOne()
    {
        const JsonField json = JsonField::parse(R"({
            "seen": [
                {"appearance": "cubical", "letter": "e", "named": "<b>x", "origin": "bones", "buc": "cursed",
                 "changedTo": "blessed", "observations": ["worn-no-message", "awake-40-turns"]},
                {"called": "hm", "origin": "random", "buc": "unknown", "observations": []}],
            "identified": [{"appearance": "oval", "type": "amulet of ESP"}, {"type": "amulet of flying"}],
            "labels": [{"appearance": "square", "called": "bad"}]})");
        const Board board{
            {{{Appearance::Cubical},
              u'e',
              "<b>x",
              Origin::Bones,
              Buc::Cursed,
              Buc::Blessed,
              {{Sign::WornNoMessage}, {Sign::StayedAwake, 40}}},
             {{.label = "hm"}}},
            {{{Appearance::Oval}, Kind::Esp}, {{}, Kind::Flying}},
            {{Appearance::Square, "bad"}},
        };
        QCOMPARE(readBoard(json), board);
        QCOMPARE(toJson(board), json.value().toObject());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("named");

        QTest::newRow("no look") << R"({"seen": [{}]})" << "seen[0].appearance";
        QTest::newRow("two looks") << R"({"seen": [{"appearance": "oval", "called": "x"}]})" << "seen[0].called";
        QTest::newRow("misspelt") << R"({"seen": [{"appearance": "ovel"}]})" << "\"oval\"?";
        QTest::newRow("long letter") << R"({"seen": [{"appearance": "oval", "letter": "ab"}]})" << "letter";
        QTest::newRow("no turns") << R"({"seen": [{"called": "x", "observations": ["awake-N-turns"]}]})"
                                  << "whole number";
        QTest::newRow("not ordinary") << R"({"identified": [{"type": "Amulet of Yendor"}]})" << "identified[0].type";
        QTest::newRow("too many") << "{\"seen\": [" + QString("{},").repeated(500) + "{}]}" << "500";
    }

    void refuses()
    {
        QFETCH(const QString, json);
        QFETCH(const QString, named);
        try {
            std::ignore = readBoard(JsonField::parse(json.toUtf8()));
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY2(error.message().contains(named), error.what());
        }
    }

    void aSignCountsOnce()
    {
        Specimen specimen;
        specimen.record({Sign::StayedAwake, 75});
        specimen.record({Sign::StayedAwake, 25});
        QCOMPARE(specimen.observations, (QList<Observation>{{Sign::StayedAwake, 75}}));
    }

    void aStatusThatWasGivenWasNotFound()
    {
        const Specimen specimen{.found = Buc::Blessed, .changedTo = Buc::Blessed};
        QCOMPARE(specimen.statusWhenFound(), Buc::Unknown);
        QCOMPARE(specimen.status(), Buc::Blessed);
    }

    void aLabelFollowsItsLastAmulet()
    {
        Board board{{{{.label = "hm"}}}};
        board.setAppearance(0, Appearance::Oval);
        board.setAppearance(0, Appearance::Square);
        QCOMPARE(board.amulets.first().look, Look{Appearance::Square});
        QCOMPARE(board.labels, (QMap<Appearance, QString>{{Appearance::Square, "hm"}}));
    }

    void resolvingALabelMovesWhatIsKnown()
    {
        const Look hidden{.label = "hm"};
        Board board{{{hidden}}, {{hidden, Kind::Esp}}};
        board.resolve("hm", Appearance::Oval);
        QCOMPARE(board.amulets.first().look, Look{Appearance::Oval});
        QCOMPARE(board.identities, (QList<Identity>{{{Appearance::Oval}, Kind::Esp}}));
    }
};

YENDOR_TEST(AmuletBoardTest)

} // namespace yendor::amulet

#include "amuletboardtest.moc"
