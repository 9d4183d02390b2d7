#include "core/amulet/deduction.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <cmath>

namespace yendor::amulet {

class AmuletDeductionTest : public QObject
{
    Q_OBJECT

    static constexpr Ruleset modern{GameVersion::NetHack367};
    static inline const Look oval{Appearance::Oval};
    static inline const Look square{Appearance::Square};

    static double chanceOf(Kind kind, const Look& look, const Board& board, Ruleset ruleset = modern)
    {
        return deduce(board, ruleset).oddsOf(look).value()[kind];
    }

private slots:
    void weighsCurseStatus()
    {
        QCOMPARE(chanceOf(Kind::Strangulation, oval, {{{.look = oval, .found = Buc::Cursed}}}),
                 135 * 0.905 / (400 * 0.905 + 600 * 0.05));
        QCOMPARE(chanceOf(Kind::Strangulation, oval, {{{.look = oval, .found = Buc::Noncursed}}}),
                 135 * 0.095 / (400 * 0.095 + 600 * 0.95));
    }

    void statusFromBonesOrChangedIsNoEvidence()
    {
        QCOMPARE(chanceOf(Kind::Strangulation, oval, {{{.look = oval, .origin = Origin::Bones, .found = Buc::Cursed}}}),
                 0.135);
        QCOMPARE(chanceOf(Kind::Strangulation, oval, {{{.look = oval, .changedTo = Buc::Blessed}}}), 0.135);
    }

    void namesTheLastByElimination()
    {
        Board board;
        const QList<Kind> kinds = ordinaryKinds(GameVersion::NetHack322);
        const QList<Appearance> appearances = appearancesOf(GameVersion::NetHack322);
        for (qsizetype index = 0; index < 7; ++index) {
            board.identify({appearances[index]}, kinds[index]);
        }
        QCOMPARE(chanceOf(kinds.last(), {appearances.last()}, board, {}), 1.0);
    }

    void aLabelStandsForAnUnseenAppearance()
    {
        const Look hidden{.label = "hm"};
        const Board board{{{.look = hidden, .observations = {{Sign::TelepathySeen}}}, {.look = oval}}};
        QCOMPARE(chanceOf(Kind::Esp, hidden, board), 1.0);
        QCOMPARE(chanceOf(Kind::Esp, oval, board), 0.0);
        QCOMPARE(chanceOf(Kind::Esp, square, board), 1.0 / 8);
    }

    void survivesAFullBoard()
    {
        Board board;
        board.amulets.fill({.look = oval, .found = Buc::Cursed}, Board::mostAmulets);
        board.amulets.last().record({Sign::TelepathySeen});
        QCOMPARE(chanceOf(Kind::Esp, oval, board), 1.0);
    }

    void namesOnlyWhatClashes()
    {
        const Board board{{
            {.look = oval, .found = Buc::Cursed, .observations = {{Sign::WornNoMessage}, {Sign::TelepathySeen}}},
            {.look = {Appearance::Circular}, .observations = {{Sign::FellAsleep}}},
            {.look = square, .observations = {{Sign::TelepathySeen}, {Sign::PoisonNotResisted}}},
        }};
        const Deduction deduction = deduce(board, modern);
        QVERIFY(deduction.rows.isEmpty());
        QCOMPARE(deduction.clash.size(), 2);
        QCOMPARE(deduction.clash[0].look, oval);
        QCOMPARE(deduction.clash[1].look, square);
        QCOMPARE(deduction.clash[0].observation.sign, Sign::TelepathySeen);
        QCOMPARE(deduction.clash[1].observation.sign, Sign::TelepathySeen);
    }

    void setsAsideWhatTheVersionLacks()
    {
        Board board{{{.look = {Appearance::Concave}}, {.look = oval, .observations = {{Sign::WornFlying}}}}};
        board.identify(square, Kind::Unchanging);
        const Deduction deduction = deduce(board, {});
        QCOMPARE(deduction.evidence.setAside.size(), 3);
        QCOMPARE(deduction.oddsOf(oval).value()[Kind::Esp], 0.18);
    }

    /// Deals whole games of 3.2.2, and keeps those in which three amulets turn up as the board has them.
    void agreesWithSimulation()
    {
        const Board board{{
            {.look = oval, .found = Buc::Cursed, .observations = {{Sign::WornNoMessage}}},
            {.look = square, .observations = {{Sign::WornNoMessage}, {Sign::StayedAwake, 50}}},
            {.look = square, .found = Buc::Noncursed},
        }};
        const QList<Kind> kinds{Kind::Change,     Kind::Esp,          Kind::LifeSaving,    Kind::MagicalBreathing,
                                Kind::Reflection, Kind::RestfulSleep, Kind::Strangulation, Kind::VersusPoison};
        const std::array ceilings{140, 320, 400, 470, 550, 690, 830, 1000};
        QRandomGenerator dice(322);
        const auto generate = [&] {
            return kinds[std::ranges::upper_bound(ceilings, dice.bounded(1000)) - ceilings.begin()];
        };
        const auto silent = [](Kind kind) { return kind != Kind::Change && kind != Kind::Strangulation; };
        const auto cursed = [&](Kind kind) {
            return ((!silent(kind) || kind == Kind::RestfulSleep) && dice.bounded(10) != 0) || dice.bounded(20) == 0;
        };

        PerKind ovals;
        PerKind squares;
        for (int game = 0; game < 2'000'000; ++game) {
            const Kind first = generate();
            const Kind second = generate();
            if (first != second && generate() == second && silent(first) && silent(second) && cursed(first)
                && !cursed(second) && (second != Kind::RestfulSleep || 1 + dice.bounded(100) > 50)) {
                ++ovals[first];
                ++squares[second];
            }
        }
        for (const Kind kind : kinds) {
            QVERIFY(std::abs(chanceOf(kind, oval, board, {}) - ovals[kind] / ovals.sum()) < 0.012);
            QVERIFY(std::abs(chanceOf(kind, square, board, {}) - squares[kind] / squares.sum()) < 0.012);
        }
    }

    /// On any board, each appearance has one type and each type one appearance, or else a clash is named.
    void gridSumsToOneBothWays()
    {
        QRandomGenerator dice(500);
        const auto pick = [&](const auto& values) {
            return values.at(dice.bounded(static_cast<quint32>(values.size())));
        };
        for (int round = 0; round < 100; ++round) {
            const GameVersion version = pick(valuesOf<GameVersion>());
            Board board;
            for (int count = dice.bounded(7); count > 0; --count) {
                board.amulets << Specimen{.look = {pick(appearancesOf(version))},
                                          .found = pick(valuesOf<Buc>()),
                                          .observations = {{pick(signsToOffer(version)), 40}}};
            }
            const Deduction deduction = deduce(board, {version});
            QVERIFY(deduction.rows.isEmpty() != deduction.clash.isEmpty());
            PerKind columns;
            for (const LookOdds& row : deduction.rows) {
                QCOMPARE(row.odds.sum(), 1.0);
                columns = PerKind::of(version, [&](Kind kind) { return columns[kind] + row.odds[kind]; });
            }
            for (const Kind kind : ordinaryKinds(version)) {
                QVERIFY(deduction.rows.isEmpty() || std::abs(columns[kind] - 1) < 1e-9);
            }
        }
    }
};

YENDOR_TEST(AmuletDeductionTest)

} // namespace yendor::amulet

#include "amuletdeductiontest.moc"
