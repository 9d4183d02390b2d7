#include "core/piety/ledger/entry.h"

#include "core/piety/rules/prayer.h"

namespace yendor::piety {
namespace {

Row moveToOwnAltar(const Knowledge& now)
{
    const State hero = now.summary();
    Place place = now.place().offAltar();
    place.altar = altarOf(hero.alignment);
    place.own = hero.supposed.has(Unknown::Alignment);
    return {hero.rowTurn(), Move{place}};
}

} // namespace

QList<Row> typedRows(const Knowledge& now, Row row)
{
    const State hero = now.summary();
    row.turn = hero.rowTurn();
    if (auto* prayer = std::get_if<Pray>(&row.event); prayer && prayer->trouble) {
        prayer->trouble = troubleInEffect(hero, *prayer->trouble);
    }
    Place place = now.place();
    if (!std::holds_alternative<Offer>(row.event) || (place.altar != Altar::None && !place.mayHaveLeft)) {
        return {row};
    }
    place.mayHaveLeft = false;
    return {place.altar == Altar::None ? moveToOwnAltar(now) : Row{row.turn, Move{place}}, row};
}

QList<Row> plannedRows(const Knowledge& now, const QList<Offering>& steps)
{
    QList<Row> rows;
    if (!std::ranges::all_of(now.worlds(), &State::onOwnAltar, &World::state)) {
        rows << moveToOwnAltar(now);
    }
    const int turn = now.summary().rowTurn();
    for (const Offering& step : steps) {
        rows << Row{turn, Offer{step}};
    }
    return rows;
}

void enter(Ledger& ledger, const QList<Row>& rows)
{
    for (const Row& row : rows) {
        if (std::holds_alternative<Move>(row.event)) {
            ledger.setPlace(row);
        } else {
            ledger.append(row);
        }
    }
}

Appraisal appraisalFor(State hero, const Offering& offering, Rules rules)
{
    if (hero.traits().hasPiety) {
        return appraise(offering, hero.alignment, hero.race, rules);
    }
    hero.place = {altarOf(hero.alignment)};
    return outcomes(hero, Offer{offering}).front().appraisal.value_or(Appraisal{});
}

EntryPreview previewOf(const Ledger& ledger, const Knowledge& now, const Row& row)
{
    const QList<Row> rows = typedRows(now, row);
    const bool unconfirmed = std::holds_alternative<Pray>(row.event) && ledger.assumesNoPrayer() && !ledger.recalled
                             && ledger.now > Timeout::atStart / 3;
    Tracker tracker(unconfirmed ? now.changed(&State::forgetHidden) : now, Rules::Game);
    if (rows.size() > 1) {
        tracker.follow(rows.first());
    }
    return {tracker.knowledge().summary(), rows.last(), tracker.preview(rows.last()),
            rows.size() > 1 && now.place().altar == Altar::None};
}

} // namespace yendor::piety
