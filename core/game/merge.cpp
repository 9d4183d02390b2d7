#include "core/game/merge.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/storage/gamejson.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace yendor {
namespace {

using Values = QList<QJsonValue>;

QJsonValue mergedValue(const QJsonValue& onto, const QJsonValue& from, const QJsonValue& to);

Values elementsOf(const QJsonValue& list)
{
    const QJsonArray array = list.toArray();
    return {array.begin(), array.end()};
}

QJsonArray mergedList(Values onto, Values from, Values to)
{
    const qsizetype start = std::ranges::mismatch(from, to).in1 - from.begin();
    from.remove(0, start);
    to.remove(0, start);
    while (!from.isEmpty() && !to.isEmpty() && from.last() == to.last()) {
        from.removeLast();
        to.removeLast();
    }
    // Following adds to a list and fills its elements in, so what changed is at the same place or a later one.
    const auto place =
        std::search(onto.cbegin() + std::min(start, onto.size()), onto.cend(), from.cbegin(), from.cend());
    const qsizetype at = place - onto.cbegin();
    if (from.size() == to.size() && start + from.size() <= onto.size()) {
        for (qsizetype index = 0; index < from.size(); ++index) {
            onto[start + index] = mergedValue(onto[start + index], from[index], to[index]);
        }
    } else if (at + from.size() <= onto.size()) {
        onto = onto.first(at) + to + onto.sliced(at + from.size());
    }
    QJsonArray merged;
    std::ranges::copy(onto, std::back_inserter(merged));
    return merged;
}

QJsonValue mergedValue(const QJsonValue& onto, const QJsonValue& from, const QJsonValue& to)
{
    if (from == to || onto == from) {
        return from == to ? onto : to;
    }
    if (onto.isArray()) {
        return mergedList(elementsOf(onto), elementsOf(from), elementsOf(to));
    }
    if (!onto.isObject()) {
        return onto;
    }
    QJsonObject merged = onto.toObject();
    const QJsonObject before = from.toObject();
    const QJsonObject after = to.toObject();
    for (const QString& key : before.keys() + after.keys()) {
        merged.insert(key, mergedValue(onto[key], before[key], after[key])); // an undefined value removes the key
    }
    return merged;
}

/// Takes off what all the lists start with, and returns it.
template <typename Item>
QList<Item> takeSharedStart(QList<Item>& onto, QList<Item>& from, QList<Item>& to)
{
    const auto sharedWith = [&](const QList<Item>& other) {
        return std::ranges::mismatch(std::as_const(from), other).in1 - from.cbegin();
    };
    const qsizetype size = std::min(sharedWith(onto), sharedWith(to));
    const QList<Item> start = from.first(size);
    for (QList<Item>* list : {&onto, &from, &to}) {
        *list = list->sliced(size);
    }
    return start;
}

} // namespace

Game withChange(Game onto, Game from, Game to)
{
    if (onto == from || from == to) {
        return from == to ? onto : to;
    }
    Game unchanged = onto;
    const QList<piety::Row> firstRows = takeSharedStart(onto.piety.rows, from.piety.rows, to.piety.rows);
    // The saved form has every field, so this needs no list of them, and reading it back checks the result.
    const auto saved = [](const Game& game) { return QJsonValue(QJsonDocument::fromJson(gameText(game)).object()); };
    try {
        const QJsonDocument merged(mergedValue(saved(onto), saved(from), saved(to)).toObject());
        Game game = readGame(parseGameText(merged.toJson(QJsonDocument::Compact)));
        game.bookmark.question = onto.bookmark.question;
        game.piety.rows = firstRows + game.piety.rows;
        return game.piety.rows.size() > limits::events ? unchanged : game;
    } catch (const InputError&) {
        return unchanged;
    }
}

bool onlyTimePassed(const Game& before, const Game& after)
{
    return before.version == after.version && before.piety.hero == after.piety.hero
           && before.piety.rows == after.piety.rows && before.amulets.amulets == after.amulets.amulets
           && before.staff.actions == after.staff.actions;
}

} // namespace yendor
