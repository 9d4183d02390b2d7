#include "core/piety/plan/order.h"
#include "core/words/piety/nethackadvice.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace yendor::piety {

class NetHackOrderTest : public QObject
{
    Q_OBJECT

    /// The corpses and the value that go before the first chance of a gift.
    using Waste = std::pair<qint64, qint64>;

    static Pack packOf(const QStringList& names)
    {
        Pack pack;
        for (const QString& name : names) {
            pack.items << Stock{corpseNamed(name, netHackPrayerVersions).value()};
        }
        return pack;
    }

    static QStringList namesIn(const nethack::OfferingOrder& order)
    {
        QStringList names;
        for (const nethack::OrderStep& step : order.steps) {
            names << step.corpse.name();
        }
        return names;
    }

    /// By the rules themselves, over every order of the corpses or only the one given. Nothing if they are too few.
    static std::optional<Waste> leastWaste(const State& hero, const QStringList& names, bool anyOrder)
    {
        if (hero.anger.most == 0 && hero.record.least >= 0 && hero.timeout.bounds().most == 0 && hero.luck.least >= 0) {
            return Waste();
        }
        std::optional<Waste> least;
        for (qsizetype index = 0; index < names.size() && (anyOrder || index == 0); ++index) {
            QStringList rest = names;
            const Outcome outcome =
                outcomes(hero, Offer{corpseNamed(rest.takeAt(index), netHackPrayerVersions).value()}).back();
            if (const auto later = leastWaste(outcome.state, rest, anyOrder)) {
                const Waste waste{later->first + 1, later->second + outcome.appraisal->value.most};
                least = std::min(least.value_or(waste), waste);
            }
        }
        return least;
    }

private slots:
    void debtsAreMetByThePoorestCorpseThatEndsThem()
    {
        const Hero hero{.level = 5, .timeout = 20, .versions = {GameVersion::NetHack367}, .anger = 1};
        const auto order =
            nethack::offeringOrder(Knowledge(hero.state()), packOf({"minotaur", "human", "jackal", "tiger"}), 1);
        QCOMPARE(namesIn(order), (QStringList{"tiger", "jackal", "minotaur"}));
        QCOMPARE(order.leftOut.size(), 1);
        QCOMPARE(words::stepText(order.steps[0]), "It goes to your god's anger.");
    }

    /// The owlbear pays 100 turns and the titanothere 175. The minotaur's 225 would need a second corpse too.
    void theRichestIsSavedIfPoorerOnesDo()
    {
        const Hero hero{.level = 5, .timeout = 275, .versions = {GameVersion::NetHack367}};
        const Pack pack = packOf({"minotaur", "owlbear", "rothe", "tiger", "titanothere"});
        QCOMPARE(namesIn(nethack::offeringOrder(Knowledge(hero.state()), pack, 1)).sliced(2),
                 (QStringList{"minotaur", "tiger", "rothe"}));
    }

    void noOrderWastesLess()
    {
        const QStringList kinds{"jackal",      "rothe",        "tiger",    "owlbear",
                                "soldier ant", "gray unicorn", "minotaur", "titanothere"};
        QRandomGenerator random(12);
        int payable = 0;
        for (int game = 0; game < 60; ++game) {
            const Hero hero{.alignment = game % 2 == 0 ? Alignment::Lawful : Alignment::Chaotic,
                            .level = 5,
                            .luck = random.bounded(-2, 2),
                            .record = random.bounded(-20, 10),
                            .timeout = std::max(0, random.bounded(-150, 450)),
                            .place = {game % 2 == 0 ? Altar::Lawful : Altar::Chaotic},
                            .versions = {netHackPrayerVersions.values().at(game % 3)},
                            .anger = std::max(0, random.bounded(-2, 3))};
            QStringList names;
            std::generate_n(std::back_inserter(names), 5, [&] { return kinds[random.bounded(kinds.size())]; });
            const auto order = nethack::offeringOrder(Knowledge(hero.state()), packOf(names), 1);
            const auto least = leastWaste(hero.state(), names, true);
            QCOMPARE(order.merit, nethack::Merit::Best);
            QVERIFY2(leastWaste(hero.state(), namesIn(order), false) == least, qPrintable(QString::number(game)));
            payable += least ? 1 : 0;
        }
        QVERIFY(payable > 30);
    }

    void anOrderThatIsNotProvenSaysSo()
    {
        Pack many = packOf({"jackal", "rothe", "tiger", "owlbear", "minotaur"});
        for (Stock& stock : many.items) {
            stock.count = 7;
        }
        Hero hero{.level = 5, .timeout = 900, .versions = {GameVersion::NetHack367}};
        QVERIFY_HAS(words::orderAdvice(nethack::offeringOrder(Knowledge(hero.state()), many, 1)).text(), "not proven");

        hero.timeout = Since{TimeoutCause::Prayer, 0};
        const auto order = nethack::offeringOrder(Knowledge(hero.state()), packOf({"jackal", "minotaur", "tiger"}), 1);
        QCOMPARE(namesIn(order), (QStringList{"minotaur", "tiger", "jackal"}));
        QVERIFY_HAS(words::orderAdvice(order).text(), "not known how much");
    }
};

YENDOR_TEST(NetHackOrderTest)

} // namespace yendor::piety

#include "nethackordertest.moc"
