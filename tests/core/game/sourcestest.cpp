#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/piety/ledger/tally.h"
#include "tests/core/game/plainplay.h"
#include "tests/core/game/plaintty.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

namespace yendor {
namespace {

struct SourceTruth {
    int prayers = 0;
    qsizetype offerings = 0;
    int luck = 0;
    int timeout = 0;
    /// Anger in NetHack, and piety in FIQHack.
    int favour = 0;
};

Game gameOfRecording(const QByteArray& output)
{
    GameReader reader({});
    for (const read::Frame& frame : test::framesOf(output)) {
        reader.read(frame);
    }
    return reader.game();
}

Game gameOfPastes(const QStringList& pastes)
{
    GameReader reader({});
    for (const QString& paste : pastes) {
        reader.readText(paste);
    }
    return reader.game();
}

QStringList offeredIn(const Game& game)
{
    QStringList names;
    for (const piety::Offering& offering : offeredIn(game.piety.rows)) {
        const auto* corpse = std::get_if<piety::Corpse>(&offering);
        names << (corpse && corpse->species ? corpse->species->name : QString());
    }
    return names;
}

/// Both must count what was done, and hold the hidden values.
QString disagreement(const Game& pasted, const Game& recorded, SourceTruth truth, bool isNetHack)
{
    for (const auto& [source, game] : {std::pair{"pastes: ", &pasted}, {"recording: ", &recorded}}) {
        const piety::Tally tally = tallyOf(game->piety.rows);
        const piety::State hero = GameAnalysis(*game).hero();
        const std::initializer_list<std::pair<bool, const char*>> checks{
            {tally.prayers == truth.prayers, "prayers"},
            {tally.offerings == truth.offerings, "offerings"},
            {hero.luck.contains(truth.luck), "luck"},
            {hero.timeout.bounds().contains(truth.timeout), "timeout"},
            {(isNetHack ? hero.anger : hero.piety).contains(truth.favour), "anger or piety"}};
        for (const auto& [holds, what] : checks) {
            if (!holds) {
                return QString(source) + what;
            }
        }
    }
    return {};
}

} // namespace

/// Seeded games of plain models, read once as pastes and once as a recording.
class SourcesTest : public QObject
{
    Q_OBJECT

    static int seeds() { return std::max(4, qEnvironmentVariableIntValue("YENDOR_SEEDS")); }
    static constexpr int actions = 25;

private slots:
    void agreeOnNetHack_data()
    {
        QTest::addColumn<int>("version");
        for (const int version : {343, 367, 500}) {
            QTest::addRow("%d", version) << version;
        }
    }

    void agreeOnNetHack()
    {
        QFETCH(const int, version);
        for (int seed = 0; seed < seeds(); ++seed) {
            QRandomGenerator dice(static_cast<quint32>(seed));
            test::PlainTty play(dice, version);
            for (int action = 0; action < actions; ++action) {
                play.act();
            }
            const piety::PlainNetHack& game = play.game;
            const Game recorded = gameOfRecording(play.output);
            QCOMPARE(offeredIn(recorded), play.offered); // a paste does not show the answer that chose the corpse
            const QString mistake =
                disagreement(gameOfPastes(play.screens), recorded,
                             {play.prayers, play.offered.size(), game.luck, game.timeout, game.anger}, true);
            QVERIFY2(mistake.isEmpty(), qPrintable(QString("Seed %1, %2").arg(seed).arg(mistake)));
        }
    }

    void agreeOnFiqHack()
    {
        using Deed = test::PlainPlay::Deed;
        for (int seed = 0; seed < seeds(); ++seed) {
            QRandomGenerator dice(static_cast<quint32>(seed));
            test::PlainPlay play(dice, true);
            QByteArray output = play.terminal.drawing(0);
            QStringList pastes{play.terminal.wideScreen()};
            for (int action = 0; action < actions; ++action) {
                const qsizetype said = play.terminal.log.size();
                play.act();
                output += play.terminal.drawing(said);
                pastes << play.terminal.historyPage(std::max<qsizetype>(0, said - 1)) << play.terminal.wideScreen();
            }
            const piety::PlainGame& game = play.game;
            const SourceTruth truth{play.done.value(Deed::Prayer), play.done.value(Deed::Offering), game.luck,
                                    game.timeout, game.piety};
            const QString mistake = disagreement(gameOfPastes(pastes), gameOfRecording(output), truth, false);
            QVERIFY2(mistake.isEmpty(), qPrintable(QString("Seed %1, %2").arg(seed).arg(mistake)));
        }
    }
};

YENDOR_TEST(SourcesTest)

} // namespace yendor

#include "sourcestest.moc"
