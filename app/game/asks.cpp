#include "app/toolcommands.h"
#include "core/amulet/deduction.h"
#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/common/overloaded.h"
#include "core/common/versionname.h"
#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/game/recordingreader.h"
#include "core/piety/ledger/tally.h"
#include "core/storage/gamejson.h"
#include "core/words/emergencyadvice.h"
#include "core/words/piety/prayeradvice.h"

#include <QJsonArray>

namespace yendor::app {
namespace {

using read::RecordingReader;

template <typename Value>
QJsonValue orNull(const std::optional<Value>& value)
{
    if constexpr (KeyedEnum<Value>) {
        return value ? QJsonValue(keyOf(*value)) : QJsonValue();
    } else {
        return value ? QJsonValue(*value) : QJsonValue();
    }
}

QJsonValue offeredName(const piety::Offering& offering)
{
    return std::visit(Overloaded{
                          [](piety::Something) { return QJsonValue(); },
                          [](piety::Gold) { return QJsonValue("gold"); },
                          [](piety::Food food) { return QJsonValue(food.kind->name); },
                          [](const piety::Corpse& corpse) { return QJsonValue(corpse.name()); },
                          [](auto) { return QJsonValue("amulet"); },
                      },
                      offering);
}

void addGods(QJsonObject& answer, const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    const piety::PrayerVerdict& prayer = analysis.prayer();
    const bool covered = game.coversPrayer();
    piety::State hero = analysis.hero();
    hero.passTurns({0, game.reader.turnMayHaveEnded ? 1 : 0});
    const piety::Tally tally = tallyOf(game.piety.rows);
    QJsonArray offered;
    std::ranges::transform(offeredIn(game.piety.rows), std::back_inserter(offered), offeredName);

    answer["god"] = analysis.god() ? QJsonValue(analysis.god()->name()) : QJsonValue();
    answer["altar"] =
        prayer.place.mayHaveLeft || prayer.place.unnamed ? QJsonValue() : QJsonValue(keyOf(prayer.place.altar));
    answer["gehennom"] = prayer.place.mayBeGehennom ? QJsonValue() : QJsonValue(prayer.place.gehennom);
    answer["prayers"] = covered ? QJsonValue(tally.prayers) : QJsonValue();
    answer["offerings"] = covered ? QJsonValue(offered.size()) : QJsonValue();
    answer["gifts"] = covered ? QJsonValue(giftsIn(game.piety.rows)) : QJsonValue();
    answer["offered"] = covered ? QJsonValue(offered) : QJsonValue();
    answer["timeout"] = endsOf(hero.timeout.bounds());
    answer["luck"] = endsOf(covered ? hero.luck : Range{});
    answer["record"] = endsOf(covered ? hero.record : Range{});
    if (covered && hero.traits().hasPiety) {
        answer["piety"] = endsOf(hero.piety);
        answer["giftAt"] = endsOf(hero.nextGiftAtOrBeyond());
    } else {
        answer["anger"] = endsOf(covered ? hero.anger : Range::atLeast(0));
    }
    answer["prayer"] = QJsonObject{{"chance", QJsonArray{prayer.chance.least, prayer.chance.most}},
                                   {"assumes", QJsonArray::fromStringList(piety::words::assumptionsOf(prayer))},
                                   {"verdict", keyOf(prayer.safety)}};
}

QJsonValue emergencyJson(const GameAnalysis& analysis)
{
    const auto emergency = emergencyOf(analysis);
    if (!emergency) {
        return {};
    }
    const QStringList ways = now::wayOutSentences(*emergency, analysis);
    const QChar letter = emergency->ways.value(0).letter;
    return QJsonObject{{"trouble", keyOf(emergency->trouble)},
                       {"actionsLeft", orNull(emergency->actionsLeft)},
                       {"best", ways.first()},
                       {"letter", letter.isNull() ? QJsonValue() : QJsonValue(QString(letter))},
                       {"others", QJsonArray::fromStringList(ways.mid(1))}};
}

void addAmulets(QJsonObject& answer, const Game& game)
{
    QJsonArray carried;
    for (const amulet::Appearance appearance : game.amulets.appearancesCarried()) {
        carried << keyOf(appearance);
    }
    const amulet::Deduction deduction = deduce(game.amulets, {game.version, game.rules});
    answer["amulets"] = carried;
    answer["odds"] = deduction.clash.isEmpty() ? QJsonValue(oddsJson(deduction, game.version)) : QJsonValue();
}

QJsonObject answerFor(Game game, const JsonField& request, piety::Replayer replayer = piety::Replayer(Rules::Game))
{
    const piety::Trouble shown = game.piety.trouble;
    game.piety.trouble = request["trouble"].choice(shown);

    QJsonObject answer{
        {"version", orNull(game.knownVersion())},
        {"name", game.reader.name.isEmpty() ? QJsonValue() : QJsonValue(game.reader.name)},
        {"turn", orNull(game.status.turn)},
        {"level", orNull(game.status.level)},
        {"hp", orNull(game.status.hp)},
        {"maxHp", orNull(game.status.maxHp)},
        {"strangling", game.status.strangling.value_or(false) && !game.isOver()},
        {"trouble", shown == piety::Trouble::None ? QJsonValue() : QJsonValue(keyOf(shown))},
        {"ended", game.ending ? QJsonValue(keyOf(game.ending->kind)) : QJsonValue()},
        {"prompt", orNull(game.reader.prompt)},
    };
    const GameAnalysis analysis(game, std::move(replayer));
    answer["emergency"] = emergencyJson(analysis);
    addGods(answer, analysis);
    addAmulets(answer, game);
    return answer;
}

QJsonObject answerFor(const RecordingReader::Update& update, const JsonField& request,
                      piety::Replayer replayer = piety::Replayer(Rules::Game))
{
    if (!update.showsGame) {
        return {{"error", update.problem.isEmpty() ? RecordingReader::noGameFound() : update.problem}};
    }
    QJsonObject answer = answerFor(update.game, request, std::move(replayer));
    if (!update.problem.isEmpty()) {
        answer["problem"] = update.problem;
    }
    return answer;
}

QList<qint64> readOffsets(const JsonField& field)
{
    QList<qint64> offsets;
    for (const JsonField& item : field.items(limits::events)) {
        offsets << item.integer(offsets.isEmpty() ? 0 : static_cast<int>(offsets.last()), limits::amount);
    }
    return offsets;
}

QJsonObject answerForFile(const GameReader& pasted, const JsonField& request)
{
    const QList<qint64> offsets = readOffsets(request["at"]);
    QJsonArray moments;
    const auto take = [&](const RecordingReader::Update& update, piety::Replayer replayer) {
        moments << answerFor(update, request, std::move(replayer));
    };
    QJsonObject answer = answerFor(
        RecordingReader(request["file"].text(), pasted.others()).read(pasted.game(), {}, {offsets, take}), request);
    if (answer.contains("error")) {
        throw InputError(answer["error"].toString());
    }
    if (request["at"].isGiven()) {
        while (moments.size() < offsets.size()) { // a cut past the end is the whole
            moments << answer;
        }
        answer["moments"] = moments;
    }
    return answer;
}

QJsonObject answerGameRead(const JsonField& request)
{
    Game game = request["game"].isGiven() ? readGame(request["game"]) : Game();
    if (const auto version = versionIn(request["version"])) {
        game.chooseVersion(*version);
    }
    GameReader reader(game);
    for (const JsonField& paste : request["pastes"].items(limits::events)) {
        reader.readText(paste.text());
    }
    if (request["file"].isGiven()) {
        return answerForFile(reader, request);
    }
    if (request["at"].isGiven()) {
        request["at"].refuse(JsonField::tr("left out, unless a file is given"));
    }
    return answerFor(reader.game(), request);
}

} // namespace

QList<Ask> gameAsks()
{
    return {{"game.read", {"game", "version", "pastes", "file", "trouble", "at"}, answerGameRead}};
}

} // namespace yendor::app
