#include "core/words/piety/linewords.h"
#include "tests/core/piety/pietytesting.h"
#include <QRandomGenerator>

namespace yendor::piety::words {

class LedgerLinesTest : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const Ledger& ledger)
    {
        const QList<RowResult> results = replay(ledger, Rules::Game).results;
        QStringList lines;
        for (const LedgerLine& line : ledgerLines(ledger.rows, results)) {
            const LineWords words = lineWords(line, ledger, results, Rules::Game);
            lines << words.turn + u'|' + words.title + u'|' + words.outcome;
        }
        return lines;
    }

private slots:
    /// Each edit is made to a ledger that has been replayed, and must give the lines of a replay from the start.
    void linesGoOnFromAnEdit()
    {
        Ledger ledger{.hero = devoutHero(7000)};
        Replayer replayer(Rules::Game);
        QRandomGenerator dice(1);
        const auto rowsOf = [](const Replay& replayed) {
            QList<QList<qsizetype>> all;
            std::ranges::transform(replayed.lines, std::back_inserter(all), &LedgerLine::rows);
            return all;
        };
        const QList<Event> events{Offer{corpseOf("rothe")}, Offer{corpseOf("newt")}, Offer{corpseOf("jackal")}, Wish{},
                                  Change{Attribute::Level, 9}};
        for (int edit = 0; edit < 150; ++edit) {
            const Row row{8000, events[dice.bounded(events.size())]};
            const qsizetype at = dice.bounded(ledger.rows.size() + 1);
            const int how = dice.bounded(6);
            if (how < 3 || at == ledger.rows.size()) {
                ledger.rows << row;
            } else if (how == 3) {
                ledger.rows.removeAt(at);
            } else {
                ledger.rows[at] = row;
            }
            QCOMPARE(rowsOf(replayer.of(ledger)), rowsOf(replay(ledger, Rules::Game)));
        }
    }

    void offeringsFoldAcrossBookkeepingUpToAGift()
    {
        const Offer rothe{corpseOf("rothe")}; // 750
        const Ledger ledger{.hero = devoutHero(7000),
                            .rows = {{8000, rothe},
                                     {8001, Change{Attribute::Level, 11}},
                                     {.turn = 8002, .event = Move{}, .pasted = true},
                                     {8010, rothe},
                                     {9000, rothe},
                                     {9001, rothe}}};
        QCOMPARE(linesOf(ledger),
                 (QStringList{"8,000|Offered 2 corpses|+1,500 piety", "9,000|Offered a rothe|+750 piety",
                              "9,001|Tyr gave you an artifact|gift"}));
    }

    void anOffenceStandsAlone()
    {
        const Ledger ledger{.hero = devoutHero(), .rows = {{8000, Offer{corpseOf("rothe")}}, {8001, Offer{Gold{1}}}}};
        QCOMPARE(linesOf(ledger).value(1), "8,001|Offered 1 gold|insult");
    }

    void aGiftIsNamedByTheArtifactSeenSoonAfter()
    {
        const auto& artifacts = nethack::allArtifacts();
        const auto index = std::ranges::find(artifacts, "Mjollnir", &nethack::Artifact::name) - artifacts.begin();
        Ledger ledger{.hero = devoutHero(),
                      .rows = {{8000, Offer{corpseOf("rothe")}, {{MessageKind::Gift}}},
                               {8002, Notice{}, {{MessageKind::Artifact, static_cast<int>(index)}}}}};
        ledger.hero.setVersions({GameVersion::NetHack367});
        QCOMPARE(linesOf(ledger), QStringList{"8,000|Tyr gave you Mjollnir|gift"});
        ledger.rows[ledger.rows.size() - 1].turn = 9000;
        QCOMPARE(linesOf(ledger), QStringList{"8,000|Tyr gave you an artifact|gift"});
    }
};

YENDOR_TEST(LedgerLinesTest)

} // namespace yendor::piety::words

#include "ledgerlinestest.moc"
