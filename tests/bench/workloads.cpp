#include "tests/bench/workloads.h"

#include "core/piety/rules/outcomes.h"
#include "core/staff/json.h"
#include "tests/support/recordingtesting.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace yendor::bench {
namespace {

constexpr std::array prey{"jackal", "rothe", "soldier ant", "newt", "hill orc", "giant beetle", "owlbear"};

piety::Corpse freshCorpse(const char* name, GameVersions versions)
{
    return {piety::corpseNamed(name, versions)->species, 0};
}

piety::Outcome drawnFrom(const piety::Outcomes& ways, QRandomGenerator& dice)
{
    double left = dice.generateDouble();
    for (const piety::Outcome& way : ways) {
        if (left -= (way.chance().least + way.chance().most) / 2; left <= 0) {
            return way;
        }
    }
    return ways.back();
}

} // namespace

Game playedGame(int events, GameVersion version)
{
    using namespace piety;
    constexpr int eventsPerPrayer = 25;
    constexpr int offeringsPerEscape = 10;
    Game game;
    game.piety.hero = {.level = 10, .turn = 3000, .timeout = 0};
    game.chooseVersion(version);
    Ledger& ledger = game.piety;
    ledger.now = ledger.hero.turn;
    State truth = ledger.hero.state();
    QRandomGenerator dice(1);
    for (int index = 1; index <= events; ++index) {
        const bool prays = index % eventsPerPrayer == 0;
        ledger.now += prays ? 1500 : 20 + dice.bounded(60);
        truth.passTurns(Range::exactly(ledger.now) - truth.turn);
        const Event event =
            prays ? Event(Pray{})
                  : Offer{freshCorpse(prey.at(static_cast<std::size_t>(index) % prey.size()), ledger.hero.versions)};
        const Outcome outcome = drawnFrom(outcomes(truth, event), dice);
        truth = outcome.state;
        Row row{.turn = ledger.now, .event = prays || index % 2 == 1 ? event : Offer{}, .pasted = true};
        for (const Message& message : outcome.messages) {
            row.seen << wordedFor(message, ledger.hero.version());
        }
        // The reader notes that no reply came, unless Escape may have hidden one.
        if (outcome.effect == Effect::Luck && row.seen.size() == 1 && index % offeringsPerEscape != 0) {
            row.seen << wordedFor({MessageKind::Silence}, ledger.hero.version());
        }
        ledger.rows << row;
    }
    ledger.now += 10;
    return game;
}

staff::Timeline timelineOf(int events)
{
    const QList<QJsonObject> round{{{"type", "apply"}},
                                   {{"type", "wait"}, {"turns", 120}},
                                   {{"type", "cast"}, {"spell", "force bolt"}},
                                   {{"type", "hit"}},
                                   {{"type", "wait"}, {"turns", 400}}};
    QJsonArray actions;
    for (int index = 0; index < events; ++index) {
        actions << round[index % round.size()];
    }
    return staff::readTimeline(JsonField(QJsonObject{{"actions", actions}}));
}

piety::Pack packOf(int items)
{
    piety::Pack pack{.gold = 20'000};
    for (int index = 0; index < items; ++index) {
        piety::Corpse corpse =
            freshCorpse(prey.at(static_cast<std::size_t>(index) % prey.size()), {GameVersion::FiqHack});
        corpse.age = index % 40;
        pack.add({.offering = corpse, .asOf = 3000});
    }
    return pack;
}

QString historyOf(int bytes, GameVersion version)
{
    const bool stamped = version == GameVersion::FiqHack;
    const QStringList fight{"You see here a scroll labeled FOOBIE BLETCH.",
                            "The rothe bites!  The rothe bites!  The rothe misses.",
                            "You hit the rothe!  The rothe hits!  The rothe bites!",
                            "You hear the footsteps of a guard on patrol.", "You kill the rothe!"};
    const QStringList offering{
        "You see here a rothe corpse.", "m - a rothe corpse.",
        stamped ? "<What do you want to sacrifice? [$cg-im or ?*]: m>" : "What do you want to sacrifice? [m or ?*] m",
        "Your sacrifice is consumed in a flash of light!", "You think something brushed your foot."};
    constexpr int fightsPerOffering = 20;
    const QStringList round = (fight.join(u'\n') + u'\n').repeated(fightsPerOffering).trimmed().split(u'\n') + offering;
    constexpr int linesPerAmulet = 500;
    QString text = stamped ? "" : "Velkommen Agent, welcome to NetHack!  You are a lawful female human Valkyrie.\n";
    for (int line = 0; text.size() < bytes; ++line) {
        text += (stamped ? QString("T:%1 ").arg(3000 + 3 * line) : QString()) + round[line % round.size()] + u'\n';
        if (line % linesPerAmulet == 0) {
            text += "       f - a cursed oval amulet.\n";
        }
    }
    return text;
}

void writeRecording(const Task& task)
{
    QByteArray round;
    const QString pattern = task.version == GameVersion::FiqHack ? "fiq-*.ttyrec.xz" : "367-*.ttyrec.xz";
    for (const QFileInfo& file : QDir(YENDOR_TEST_DATA "/recordings").entryInfoList({pattern})) {
        round += test::unpacked(file.filePath());
    }
    QFile file(task.recording());
    if (!file.open(QIODevice::WriteOnly) || file.write(round.repeated(task.size / round.size() + 1), task.size) < 0) {
        qFatal("Cannot write %s", qPrintable(task.recording()));
    }
}

QByteArray drawingOf(const Game& game, const QByteArray& message)
{
    const QByteArray turn = QByteArray::number(game.piety.now);
    const QByteArray status = game.version == GameVersion::FiqHack
                                  ? "Dungeons:7 $:0 HP:90(90) Pw:20(20) Def:9 Xp:10 T:" + turn
                                  : "Dlvl:7 $:0 HP:90(90) Pw:20(20) AC:1 Xp:10/5200 T:" + turn;
    return "\x1b[H\x1b[2J" + message + "\x1b[23;1HAgent the Fighter  St:18 Dx:12 Co:18 In:8 Wi:9 Ch:8 Lawful\x1b[24;1H"
           + status + "\x1b[1;" + QByteArray::number(message.size() + 1) + 'H';
}

} // namespace yendor::bench
