#include "tests/bench/workloads.h"

#include "core/game/gamereader.h"
#include "core/piety/rules/outcomes.h"
#include "core/read/terminal/container.h"
#include "core/staff/json.h"
#include "tests/support/recordingtesting.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace yendor::bench {
namespace {

constexpr std::array prey{"jackal", "rothe", "soldier ant", "newt", "hill orc", "giant beetle", "owlbear"};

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

void save(const QByteArray& bytes, const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

} // namespace

piety::Corpse freshCorpse(const char* name, GameVersions versions)
{
    return {piety::corpseNamed(name, versions)->species, 0};
}

Game playedGame(int events, GameVersion version)
{
    using namespace piety;
    constexpr int eventsPerPrayer = 25;
    const bool isFiqHack = version == GameVersion::FiqHack;
    Game start;
    start.chooseVersion(version);
    GameReader reader(start);
    read::Recording recording;
    int turn = 1;
    const auto show = [&](const QString& message) {
        recording.feed(drawingOf(version, turn, {}) + drawingOf(version, turn, message.toUtf8()),
                       [&](const read::Frame& frame) { reader.read(frame); });
    };
    show(QString("Velkommen Agent, welcome to %1!  You are a lawful human Valkyrie.")
             .arg(isFiqHack ? "FIQHack" : "NetHack"));
    show("There is an altar to Tyr (lawful) here.");

    State truth = reader.game().piety.hero.state();
    truth.level = Range::exactly(10);
    truth.place = {Altar::Lawful};
    QRandomGenerator dice(1);
    for (int index = 1; reader.game().piety.rows.size() < events; ++index) {
        const bool prays = index % eventsPerPrayer == 0;
        turn += prays ? 1500 : 20 + dice.bounded(60);
        truth.passTurns(Range::exactly(turn) - truth.turn);
        const char* name = prey.at(static_cast<std::size_t>(index) % prey.size());
        if (!prays && index % 2 == 1) {
            show(QString("f - a %1 corpse.").arg(name));
        }
        const QString choices = index % 2 == 1 ? "f" : "gh";
        const QString question =
            prays ? "Are you sure you want to pray? [yn]" : "What do you want to sacrifice? [" + choices + " or ?*]";
        show(isFiqHack ? u'<' + question + ": " + (prays ? u'y' : choices.front()) + u'>' : question);
        const Outcome outcome =
            drawnFrom(outcomes(truth, prays ? Event(Pray{}) : Offer{freshCorpse(name, {version})}), dice);
        truth = outcome.state;
        for (const Message& message : outcome.messages) {
            show(wording(wordedFor(message, version)));
        }
        turn += prays ? 3 : 1;
        show({});
    }
    for (const read::Frame& frame : recording.latest()) {
        reader.read(frame);
    }
    return reader.game();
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
    const QByteArray bytes = test::unpacked(task.source);
    save(task.size > 0 ? bytes.left(task.size) : bytes, task.recording());
}

void writeWithFailedPrayers(const Task& task)
{
    const QByteArray bytes = test::unpacked(task.source);
    const QString god = QRegularExpression(R"(You begin praying to (\w+))").match(QString(bytes)).captured(1);
    const QString prayer = QString("\x1b[s\x1b[HAre you sure you want to pray? [yn] (n) \x1b[K\x1b[u"
                                   "\x1b[HYou begin praying to %1.  You finish your prayer.\x1b[K\x1b[u"
                                   "\x1b[HYou feel that %1 is displeased.\x1b[K\x1b[u\x1b[H\x1b[K\x1b[u")
                               .arg(god);
    QByteArrayList pieces;
    read::Container().feed(bytes, [&](QByteArrayView piece) { pieces << piece.toByteArray(); });
    const auto isQuietTurn = [](const QByteArray& piece) {
        return piece.contains("T:") && !piece.contains("\x1b[H") && !piece.contains("\x1b[1;");
    };
    for (int added = 1; added <= task.size; ++added) {
        const auto from = pieces.begin() + (added * pieces.size() / (task.size + 1));
        std::find_if(from, pieces.end() - 1, isQuietTurn)->append(prayer.toUtf8());
    }
    save(pieces.join(), task.recording());
}

QByteArray drawingOf(GameVersion version, int turn, const QByteArray& message)
{
    const QByteArray status = version == GameVersion::FiqHack ? "Dungeons:7 $:0 HP:90(90) Pw:20(20) Def:9 Xp:10 T:"
                                                              : "Dlvl:7 $:0 HP:90(90) Pw:20(20) AC:1 Xp:10/5200 T:";
    return "\x1b[H" + message
           + "\x1b[K\x1b[9;9H@\x1b[23;1HAgent the Fighter  St:18 Dx:12 Co:18 In:8 Wi:9 Ch:8 Lawful\x1b[24;1H" + status
           + QByteArray::number(turn) + "\x1b[9;9H\x1b[1;" + QByteArray::number(message.size() + 1) + 'H';
}

} // namespace yendor::bench
