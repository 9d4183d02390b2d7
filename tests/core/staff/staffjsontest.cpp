#include "core/common/inputerror.h"
#include "core/staff/json.h"
#include "tests/support/testing.h"

namespace yendor::staff {

class StaffJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void roundTrips()
    {
        Timeline timeline{.reading = Reading::Formula,
                          .regenerates = false,
                          .hero = {3, false, 9, 8, Encumbrance::Stressed, true, 33},
                          .start = {-2, {10, 90}, 4, 17, 900, 30, 12},
                          .actions = {{ActionType::Cast, 25, "dig", true, true}},
                          .spell = "sleep",
                          .amulet = true,
                          .plan = {250, 12, true}};
        for (const ActionType type : valuesOf<ActionType>()) {
            timeline.actions << Action{type, amountsOf(type) ? 7 : 0};
        }
        QCOMPARE(readTimeline(JsonField(toJson(timeline))), timeline);
        QCOMPARE(readTimeline(JsonField::parse("{}")), Timeline{});
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");

        const auto row = [](const char* json, const char* cause) { QTest::newRow(cause) << QByteArray(json) << cause; };
        row(R"({"staff":{"stored":501}})", "staff.stored is 501");
        row(R"({"staff":{"stored":{"least":9,"most":8}}})", "staff.stored.most is 8");
        row(R"({"hero":{"energy":9,"maxEnergy":8}})", "hero.energy is 9");
        row(R"({"actions":[{"type":"aply"}]})", "apply");
        row(R"({"actions":[{"type":"cast"}]})", "actions[0].cost is missing");
        row(R"({"actions":[{"type":"cast","spell":"firebal"}]})", "fireball");
        row(R"({"actions":[{"type":"hit","turns":1}]})", "actions[0].turns");
        row(R"({"actions":[{"type":"wait","turns":-1}]})", "turns is -1");
        row(R"({"plan":{"goal":0}})", "plan.goal is 0");
    }

    void refuses()
    {
        QFETCH(const QByteArray, json);
        QFETCH(const QString, cause);
        try {
            std::ignore = readTimeline(JsonField::parse(json));
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY2(error.message().contains(cause), error.what());
        }
    }

    void aRequestHoldsNothingUncertain()
    {
        const auto run = [](const QByteArray& rest) {
            return readRunRequest(
                JsonField::parse(R"({"hero":{"energy":1,"maxEnergy":9,"hp":1,"intelligence":9},)" + rest + '}'));
        };
        QCOMPARE(run(R"("actions":[{"type":"setEnergy","energy":-99999999999}])").actions.first().amount, 0);
        QVERIFY_THROWS_EXCEPTION(InputError, run(R"("staff":{"stored":{"least":1,"most":2}})"));
        QVERIFY_THROWS_EXCEPTION(InputError, run(R"("actions":[{"type":"cast","cost":5,"amulet":true}])"));
    }
};

YENDOR_TEST(StaffJsonTest)

} // namespace yendor::staff

#include "staffjsontest.moc"
