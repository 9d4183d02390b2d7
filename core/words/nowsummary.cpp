#include "core/words/nowsummary.h"

#include "core/amulet/entries.h"
#include "core/game/emergency.h"
#include "core/piety/model/standing.h"
#include "core/words/amulet/escapeadvice.h"
#include "core/words/amulet/identifyadvice.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/prayeradvice.h"
#include "core/words/questionadvice.h"

namespace yendor::now {
namespace {

/// Rounded down, so that it never flatters.
QString oddsFigure(piety::Chance chance)
{
    const int least = chance.isCertain() ? 100 : std::min(99, static_cast<int>(chance.least * 100));
    return chance.most - chance.least < 0.02 ? Text::tr("%1%").arg(least)
           : least == 0                      ? Text::tr("unknown")
                                             : Text::tr("%1% or more").arg(least);
}

/// With no column heading to say that it is what was paid for.
QString effectInBrief(const piety::RowResult& result)
{
    using enum piety::Effect;
    const QString name = piety::words::effectsText(result);
    return result.mayBe(Timeout) || result.mayBe(Anger) ? Text::tr("less %1").arg(name) : name;
}

Line amuletLine(qsizetype index, const amulet::Board& board, const amulet::Deductions& deductions)
{
    using namespace amulet;
    const Specimen& specimen = board.amulets[index];
    Line line{.lead = specimen.letter.isNull() ? QString() : QString(specimen.letter),
              .title = format::capitalised(amulet::words::lookName(specimen.look)),
              .detail = specimen.status() == Buc::Unknown
                            ? Text::tr("Not tested")
                            : format::capitalised(amulet::words::statusName(specimen.status())),
              .link = {amulet::words::pages::identify, QString::number(index)}};
    const auto verdict = verdictOn(index, board, deductions);
    if (!verdict) {
        line.outcome = Text::tr("No odds");
        line.tone = Tone::Warning;
        return line;
    }
    line.outcome = amulet::words::riskAdvice(*verdict).headline;
    line.tone = amulet::words::toneOf(verdict->stance);
    const QList<Kind> ranked = verdict->odds.ranked();
    if (ranked.size() == 1) {
        line.title = amulet::words::listName(ranked.first());
    } else if (const double strangles = verdict->outcomes.strangled + verdict->outcomes.scare; strangles > 0) {
        line.detail += Text::tr(". %1 strangulation").arg(format::percent(strangles, 0));
    } else if (!ranked.isEmpty()) {
        line.detail +=
            Text::tr(". %1 %2").arg(format::percent(verdict->odds[ranked.first()], 0), shortName(ranked.first()));
    }
    return line;
}

} // namespace

QString heroTitle(const GameAnalysis& analysis)
{
    const auto god = analysis.god();
    const auto role = analysis.game().status.role;
    if (!god || !god->alignment) {
        return role ? format::capitalised(keyOf(*role)) : Text::tr("Your game");
    }
    return Text::tr("%1 %2 of %3")
        .arg(format::capitalised(keyOf(*god->alignment)),
             format::capitalised(keyOf(role.value_or(analysis.game().piety.hero.role))), god->name());
}

QStringList heroFacts(const GameAnalysis& analysis)
{
    const Status& status = analysis.game().status;
    const piety::State hero = analysis.hero();
    const bool told = analysis.god().has_value();
    QStringList facts;
    if (status.level || (told && hero.level.isExact())) {
        facts << Text::tr("Level %1").arg(status.level.value_or(hero.level.least));
    }
    if (status.hp && status.maxHp) {
        facts << Text::tr("HP %1 of %2").arg(format::number(*status.hp), format::number(*status.maxHp));
    }
    if (status.turn || (told && hero.turn.isExact())) {
        facts << Text::tr("Turn %1").arg(format::number(status.turn.value_or(hero.turn.least)));
    }
    if (const piety::Place place = analysis.prayer().place; told && place.altar != piety::Altar::None) {
        piety::State there = hero;
        there.place = place.stayed();
        facts << (place.mayHaveLeft ? Text::tr("Perhaps on %1's altar") : Text::tr("On %1's altar"))
                     .arg(there.localGod().name());
    } else if (place.gehennom) {
        facts << Text::tr("In Gehennom");
    }
    return facts;
}

std::optional<Alert> alertFor(const GameAnalysis& analysis)
{
    const bool isFollowed = analysis.game().bookmark.bytes > 0;
    const auto alertOf = [](const words::Question& question) {
        return Alert{question.title, question.advice, Text::tr("Details"), {question.page}};
    };
    if (const auto question = isFollowed ? words::questionAsked(analysis) : std::nullopt) {
        return alertOf(*question);
    }
    if (const auto escape = stranglingOf(analysis)) {
        return Alert{Text::tr("Act now"), amulet::words::escapeAdvice(*escape, analysis.game().version),
                     Text::tr("Strangulation"), amulet::words::entryLink(amulet::Kind::Strangulation)};
    }
    const auto question = isFollowed ? words::questionOfTrouble(analysis) : std::nullopt;
    return question ? std::optional(alertOf(*question)) : std::nullopt;
}

QList<PrayerOdds> prayerOdds(const GameAnalysis& analysis)
{
    using piety::Safety;
    QList<PrayerOdds> all;
    for (const piety::Trouble trouble : valuesOf<piety::Trouble>()) {
        const piety::PrayerVerdict verdict = prayerIn(trouble, analysis);
        const qint64 wait = verdict.safety == Safety::Unknown && verdict.doubt != piety::Doubt::Timing
                                ? 0
                                : verdict.waitFairlySafe.value_or(0);
        all << PrayerOdds{.trouble = piety::words::troubleName(trouble),
                          .chance = verdict.chance,
                          .tone = verdict.safety == Safety::Safe     ? Tone::Good
                                  : verdict.safety == Safety::Unsafe ? Tone::Danger
                                                                     : Tone::Warning,
                          .figure = oddsFigure(verdict.chance),
                          .wait = wait > 0 ? Text::tr("95% in %1").arg(format::turns(wait)) : QString(),
                          .current = trouble == analysis.game().piety.trouble};
    }
    const bool telling =
        std::ranges::any_of(all, [](const PrayerOdds& odds) { return odds.chance.least > 0 || !odds.wait.isEmpty(); });
    return telling ? all : QList<PrayerOdds>();
}

QString prayerNote(const GameAnalysis& analysis)
{
    piety::PrayerVerdict verdict = analysis.prayer();
    if (verdict.safety == piety::Safety::Safe) {
        verdict.assumes.remove(piety::Assumption::NothingUnseen);
    }
    const QStringList assumed = piety::words::assumptionsOf(verdict);
    const bool holdsOutHope = verdict.chance.least > 0 || verdict.safeWith;
    return assumed.isEmpty() || !holdsOutHope ? QString() : Text::tr("Assumed: %1").arg(assumed.join(u' '));
}

GiftSummary nextGift(const GameAnalysis& analysis)
{
    if (analysis.prayer().doubt == piety::Doubt::NotCovered) {
        return {{Tone::Neutral, Text::tr("Not for this game"), {Text::tr("The almanac lacks its gods' rules.")}}};
    }
    if (!analysis.god() && analysis.game().piety.isUntouched()) {
        return {{Tone::Neutral, Text::tr("No offerings yet"), {Text::tr("Paste what the game says at an altar.")}}};
    }
    if (analysis.game().piety.hero.playsNetHack()) {
        return {piety::words::nextGiftAdvice(analysis.piety(Rules::Game).now)};
    }
    const piety::GiftVerdict verdict = analysis.gift();
    GiftSummary gift{piety::words::giftAdvice(verdict, analysis.game().rules)};
    if (verdict.status != piety::GiftVerdict::Status::PietyUnknown) {
        gift.piety = verdict.hero.piety;
        if (verdict.threshold.isExact()) {
            gift.thresholds.append(
                {verdict.threshold.least, Text::tr("Gift %1").arg(format::number(verdict.threshold.least))});
        }
        if (!verdict.hero.crowned) {
            gift.thresholds.append({piety::crownPiety, Text::tr("Crown %1").arg(format::number(piety::crownPiety))});
        }
    }
    return gift;
}

QList<Line> amuletLines(const Game& game, qsizetype most)
{
    const amulet::Board& board = game.amulets;
    if (board.amulets.isEmpty()) {
        return {};
    }
    const amulet::Deductions deductions = amulet::deduceBothWays(board, {game.version, game.rules});
    QList<Line> lines;
    for (const bool carried : {true, false}) {
        for (qsizetype index = 0; index < board.amulets.size() && lines.size() < most; ++index) {
            const amulet::Specimen& specimen = board.amulets[index];
            if (specimen.isInPack() == carried && specimen.place != amulet::Place::Gone) {
                lines << amuletLine(index, board, deductions);
            }
        }
    }
    return lines;
}

QList<Line> latestEvents(const GameAnalysis& analysis, qsizetype most)
{
    const piety::Ledger& ledger = analysis.game().piety;
    const QList<piety::RowResult>& results = analysis.piety().results;
    QList<Line> lines;
    for (qsizetype index = results.size() - 1; index >= 0 && lines.size() < most; --index) {
        const piety::Row& row = ledger.rows[index];
        const piety::RowResult& result = results[index];
        if (std::holds_alternative<piety::Change>(row.event) || std::holds_alternative<piety::Wait>(row.event)
            || std::holds_alternative<piety::Move>(row.event)) {
            continue;
        }
        const Range before = index > 0 ? results[index - 1].piety : ledger.hero.piety;
        const bool counted = before.isExact() && result.piety.isExact() && result.piety.least > before.least;
        const QString said = std::holds_alternative<piety::Notice>(row.event)
                                 ? piety::words::messagesText(row.seen, analysis.game().rules)
                                 : QString();
        lines << Line{.lead = row.turn                ? format::number(*row.turn)
                              : row.between.hasMost() ? Text::tr("by %1").arg(format::number(row.between.most))
                                                      : QStringLiteral("?"),
                      .title = said.isEmpty() ? piety::words::eventText(row.event, ledger.hero.pantheon()) : said,
                      .outcome = counted                      ? format::signedNumber(result.piety.least - before.least)
                                 : result.effects.size() == 1 ? effectInBrief(result)
                                                              : QString(),
                      .tone = piety::words::toneOf(result),
                      .link = {piety::words::pages::ledger},
                      .turn = result.turn.least};
    }
    return lines;
}

} // namespace yendor::now
