#include "core/amulet/json.h"

#include "core/amulet/catalogue.h"
#include "core/common/limits.h"

#include <QJsonArray>
#include <QRegularExpression>

#include "core/common/jsonform.h"
#include <limits>

namespace yendor::amulet {
namespace {

class BoardJson
{
    Q_DECLARE_TR_FUNCTIONS(BoardJson)
};

QJsonObject lookToJson(const Look& look)
{
    if (look.appearance) {
        return {{"appearance", keyOf(*look.appearance)}};
    }
    if (look.kind) {
        return {{"type", keyOf(*look.kind)}};
    }
    return look.isBlank() ? QJsonObject() : QJsonObject{{"called", look.label}};
}

QJsonObject specimenToJson(const Specimen& specimen)
{
    QJsonObject json = lookToJson(specimen.look);
    if (!specimen.letter.isNull()) {
        json.insert("letter", QString(specimen.letter));
    }
    if (!specimen.named.isEmpty()) {
        json.insert("named", specimen.named);
    }
    json.insert("origin", keyOf(specimen.origin));
    json.insert("buc", keyOf(specimen.found));
    if (specimen.changedTo) {
        json.insert("changedTo", keyOf(*specimen.changedTo));
    }
    if (specimen.place != Place::Seen) {
        json.insert("place", keyOf(specimen.place));
    }
    if (specimen.worn) {
        json.insert("worn", true);
    }
    QJsonArray observations;
    for (const Observation observation : specimen.observations) {
        observations << observationKey(observation);
    }
    json.insert("observations", observations);
    return json;
}

QString readPlayerText(const JsonField& field)
{
    const QString text = field.text();
    if (text.isEmpty() || text.size() > Board::longestText) {
        field.refuse(BoardJson::tr("text of 1 to %1 characters").arg(Board::longestText));
    }
    return text;
}

Look readLook(const JsonField& field)
{
    const JsonField called = field["called"];
    if (!field["appearance"].isGiven()) {
        return {.label = called.isGiven() ? readPlayerText(called) : QString()};
    }
    if (called.isGiven()) {
        called.refuse(BoardJson::tr("left out where the appearance is known"));
    }
    return {.appearance = field["appearance"].choice<Appearance>()};
}

QChar readLetter(const JsonField& field)
{
    static const QRegularExpression letter(R"(\A[a-zA-Z#]\z)");
    if (!letter.match(field.text()).hasMatch()) {
        field.refuse(BoardJson::tr("one inventory letter"));
    }
    return field.text().front();
}

Specimen readSpecimen(const JsonField& field)
{
    static constexpr auto signs = valuesOf<Sign>();
    field.allowOnly({"appearance", "called", "letter", "named", "origin", "buc", "changedTo", "observations", "place",
                     "worn", "type"});
    Specimen specimen{
        .look = readLook(field),
        .letter = field["letter"].isGiven() ? readLetter(field["letter"]) : QChar(),
        .named = field["named"].isGiven() ? readPlayerText(field["named"]) : QString(),
        .origin = field["origin"].choice(Origin::Random),
        .found = field["buc"].choice(Buc::Unknown),
        .place = field["place"].choice(Place::Seen),
        .worn = field["worn"].flag(),
    };
    if (specimen.look.isBlank() && field["type"].isGiven()) {
        specimen.look.kind = readOneOf(field["type"], ordinaryKinds());
    } else if (specimen.look.isBlank()) {
        field["appearance"].refuse(BoardJson::tr("an appearance, unless \"called\" gives a label"));
    }
    if (field["changedTo"].isGiven()) {
        specimen.changedTo = field["changedTo"].choice<Buc>();
    }
    for (const JsonField& observation : field["observations"].items(limits::events)) {
        specimen.record(readObservation(observation, {signs.begin(), signs.end()}));
    }
    return specimen;
}

} // namespace

QJsonObject toJson(const Board& board)
{
    QJsonArray seen;
    for (const Specimen& specimen : board.amulets) {
        seen << specimenToJson(specimen);
    }
    QJsonArray identified;
    for (const Identity& identity : board.identities) {
        QJsonObject json = lookToJson(identity.look);
        json.insert("type", keyOf(identity.kind));
        identified << json;
    }
    QJsonArray labels;
    for (const auto& [appearance, label] : board.labels.asKeyValueRange()) {
        labels << QJsonObject{{"appearance", keyOf(appearance)}, {"called", label}};
    }
    QJsonObject json{{"seen", seen}, {"identified", identified}, {"labels", labels}};
    if (board.reader != ReaderState()) {
        json.insert("backdrop", JsonForm<ReaderState>::write(board.reader));
    }
    return json;
}

Board readBoard(const JsonField& field)
{
    field.allowOnly({"seen", "identified", "labels", "backdrop"});
    QJsonObject backdrop = field["backdrop"].value().toObject();
    backdrop.remove("otherWorn"); // format 2 has it, and the pack now tells it
    Board board{.reader = JsonForm<ReaderState>::read(JsonField(backdrop, Qt::CaseInsensitive, "amulets.backdrop"))};
    for (const JsonField& item : field["seen"].items(Board::mostAmulets)) {
        const Specimen specimen = readSpecimen(item);
        if (specimen.worn && board.wornAmulet()) {
            item["worn"].refuse(BoardJson::tr("true of one amulet at most"));
        }
        board.amulets << specimen;
    }
    for (const JsonField& item : field["identified"].items(limits::events)) {
        item.allowOnly({"appearance", "called", "type"});
        const Look look = readLook(item);
        if (board.identityOf(look)) {
            item[look.appearance ? "appearance" : "called"].refuse(BoardJson::tr("identified only once"));
        }
        board.identities << Identity{look, readOneOf(item["type"], ordinaryKinds())};
    }
    for (const JsonField& item : field["labels"].items(std::ssize(valuesOf<Appearance>()))) {
        item.allowOnly({"appearance", "called"});
        const auto appearance = item["appearance"].choice<Appearance>();
        if (board.labels.contains(appearance)) {
            item["appearance"].refuse(BoardJson::tr("labelled only once"));
        }
        board.labels.insert(appearance, readPlayerText(item["called"]));
    }
    return board;
}

QString observationKey(Observation observation)
{
    return observation.sign == Sign::StayedAwake ? QString("awake-%1-turns").arg(observation.turns)
                                                 : keyOf(observation.sign);
}

Observation readObservation(const JsonField& field, const QList<Sign>& signs, const QStringList& otherKeys)
{
    static const QRegularExpression awake(R"(\Aawake-(.*)-turns\z)", QRegularExpression::CaseInsensitiveOption);
    if (const auto match = awake.match(field.text().simplified()); match.hasMatch()) {
        bool isNumber = false;
        const int turns = match.captured(1).toInt(&isNumber);
        if (!isNumber || turns < 0 || turns > limits::amount) {
            field.refuse(BoardJson::tr("awake-N-turns, with a whole number from 0 to %1 for N").arg(limits::amount));
        }
        return {Sign::StayedAwake, turns};
    }
    const QStringList keys = keysOf(signs);
    return {signs[field.indexIn(keys, BoardJson::tr("one of %1").arg((keys + otherKeys).join(", ")))]};
}

} // namespace yendor::amulet
