#include "core/words/reviewwords.h"

#include "core/piety/ledger/tally.h"
#include "core/piety/plan/verdict.h"
#include "core/piety/rules/prayer.h"
#include "core/words/amulet/words.h"
#include "core/words/format.h"
#include "core/words/gamesummary.h"
#include "core/words/piety/linewords.h"

#include <QCoreApplication>

#include <cmath>

namespace yendor::words {
namespace {

using piety::Chance;
using piety::Safety;

class ReviewText
{
    Q_DECLARE_TR_FUNCTIONS(Review)
};

/// Rounded down, so that a prayer never reads safer than it was.
QString wholePercent(double chance)
{
    constexpr double roundingError = 1e-9;
    return QStringLiteral("%1%").arg(std::floor(100 * chance + roundingError));
}

/// "99% safe", to follow "Prayer was".
QString safetyText(Chance chance)
{
    if (safetyOf(chance) == Safety::Unknown) {
        return chance.least == 0 && chance.most == 1
                   ? ReviewText::tr("in doubt")
                   : ReviewText::tr("%1 to %2 safe").arg(wholePercent(chance.least), wholePercent(chance.most));
    }
    if (safetyOf(chance) == Safety::Unsafe) {
        return chance.most < 0.01 ? ReviewText::tr("unsafe") : ReviewText::tr("%1 safe").arg(wholePercent(chance.most));
    }
    return chance.isCertain() ? ReviewText::tr("safe") : ReviewText::tr("%1 safe").arg(wholePercent(chance.least));
}

Tone safetyTone(Chance chance)
{
    constexpr std::array bySafety{Tone::Good, Tone::Warning, Tone::Neutral, Tone::Danger};
    return bySafety.at(static_cast<std::size_t>(safetyOf(chance)));
}

/// To follow "Prayed" or "Died": "while turning to stone".
QString troubleCircumstance(const JournalEntry& entry)
{
    switch (entry.trouble.value_or(MajorTrouble::Other)) {
    case MajorTrouble::Stoning: return ReviewText::tr("while turning to stone");
    case MajorTrouble::Sliming: return ReviewText::tr("while turning to slime");
    case MajorTrouble::Strangling: return ReviewText::tr("while unable to breathe");
    case MajorTrouble::Lava: return ReviewText::tr("while sinking in lava");
    case MajorTrouble::Illness: return ReviewText::tr("while deathly ill");
    case MajorTrouble::Hunger: return ReviewText::tr("while starving");
    case MajorTrouble::Lycanthropy: return ReviewText::tr("with lycanthropy");
    case MajorTrouble::Wounds:
        if (entry.hp && entry.maxHp) {
            return ReviewText::tr("at %1 of %2 hit points").arg(*entry.hp).arg(*entry.maxHp);
        }
        break;
    case MajorTrouble::Other: break;
    }
    return ReviewText::tr("in major trouble");
}

QString giftOddsText(Chance chance, bool byPiety)
{
    const auto oneIn = [](double share) { return format::number(std::llround(1 / share)); };
    constexpr double slight = 0.005;
    return chance.isCertain()      ? ReviewText::tr("Gift due")
           : chance.most < slight  ? ReviewText::tr("No gift due")
           : byPiety               ? ReviewText::tr("Gift possible")
           : chance.least < slight ? ReviewText::tr("Gift: 1 in %1 at best").arg(oneIn(chance.most))
                                   : ReviewText::tr("1 in %1 for a gift").arg(oneIn(chance.least));
}

void wordLedgerLine(MomentWords& words, const ReviewMoment& moment, const Review& review, const Game& game)
{
    piety::LedgerLine line = moment.line;
    line.isGift = false; // for the title of the offerings
    const piety::words::LineWords told = piety::words::lineWords(line, game.piety, review.results, Rules::Game);
    const Chance chance = moment.then.chance;
    words.deed = told.title;
    words.outcome =
        told.outcome.isEmpty() ? ReviewText::tr("The reply was skipped") : format::capitalised(told.outcome);
    if (moment.kind == ReviewMoment::Kind::Prayer) {
        words.deed =
            moment.then.trouble ? ReviewText::tr("Prayed %1").arg(troubleCircumstance(moment.then)) : told.title;
        words.odds = format::capitalised(safetyText(chance));
        words.oddsTone = safetyTone(chance);
    } else if (moment.forAltar) {
        words.odds = (chance.isExact() ? ReviewText::tr("%1 to win the altar") : ReviewText::tr("Altar: %1 at best"))
                         .arg(wholePercent(chance.most));
    } else {
        words.odds = giftOddsText(chance, review.hasPiety);
    }
    if (moment.line.isGift) {
        words.outcome = line.artifact ? format::capitalised(line.artifact->name) : ReviewText::tr("A gift");
    }
}

void wordAmulet(MomentWords& words, const ReviewMoment& moment)
{
    const QString look = amulet::words::lookName({moment.then.appearance});
    words.outcome = moment.provedToBe ? ReviewText::tr("It was %1").arg(amulet::shortName(*moment.provedToBe))
                                      : ReviewText::tr("No harm; type not shown");
    if (moment.kind == ReviewMoment::Kind::AmuletUntried) {
        words.deed = ReviewText::tr("Never tried the %1 amulet").arg(look);
        return;
    }
    const Chance strangles = moment.then.chance;
    words.deed = ReviewText::tr("Put on the %1 amulet").arg(look);
    words.odds = !strangles.isPossible() ? ReviewText::tr("Could not strangle")
                 : moment.then.comesOff  ? ReviewText::tr("Not cursed: safe to try")
                                         : ReviewText::tr("%1 to strangle").arg(format::percent(strangles.most, 0));
    words.oddsTone = !strangles.isPossible() || moment.then.comesOff ? Tone::Good : Tone::Danger;
}

void wordTrouble(MomentWords& words, const ReviewMoment& moment)
{
    const JournalEntry& then = moment.then;
    words.deed =
        then.trouble ? ReviewText::tr("Went on %1").arg(troubleCircumstance(then)) : ReviewText::tr("Your last turn");
    words.odds = ReviewText::tr("Prayer %1").arg(safetyText(then.chance));
    words.oddsTone = safetyTone(then.chance);
    words.outcome = moment.kind == ReviewMoment::Kind::Death ? ReviewText::tr("Died")
                    : !then.passed                           ? ReviewText::tr("Did not pass")
                    : then.turn && then.until ? ReviewText::tr("Lasted %1").arg(format::turns(*then.until - *then.turn))
                                              : ReviewText::tr("It passed");
}

QString tallyText(const Game& game)
{
    const piety::Tally tally = tallyOf(game.piety.rows);
    QStringList parts;
    const auto add = [&parts](qint64 count, const QString& one, const QString& many) {
        parts += count > 0 ? QStringList(format::counted(count, one, many)) : QStringList();
    };
    add(tally.prayers, ReviewText::tr("prayer"), ReviewText::tr("prayers"));
    add(tally.offerings, ReviewText::tr("offering"), ReviewText::tr("offerings"));
    add(giftsIn(game.piety.rows), ReviewText::tr("gift"), ReviewText::tr("gifts"));
    return parts.isEmpty() ? QString() : format::list(parts) + u'.';
}

bool diedPraying(const ReviewMoment& prayer, const ReviewMoment& death, const Game& game)
{
    return prayer.kind == ReviewMoment::Kind::Prayer && prayer.turns && death.turns
           && death.turns->least <= prayer.turns->most + piety::prayerTurns
           && findMessage(game.piety.rows.value(prayer.line.rows.value(0, -1)).seen, piety::MessageKind::Wrath);
}

Advice deathLead(const Review& review, const Game& game)
{
    const QString cause =
        format::capitalised(game.ending->cause.isEmpty() ? ReviewText::tr("died") : game.ending->cause);
    const QString fate =
        game.status.turn ? ReviewText::tr("%1, on turn %2").arg(cause, format::number(*game.status.turn)) : cause;
    const ReviewMoment last = review.moments.value(review.moments.size() - 1);
    if (last.kind != ReviewMoment::Kind::Death || last.then.chance == Chance::unknown()) {
        return {Tone::Neutral, fate, {tallyText(game)}};
    }
    const QString hero = game.reader.name.isEmpty() ? ReviewText::tr("you") : game.reader.name;
    if (const ReviewMoment prayer = review.moments.value(review.moments.size() - 2); diedPraying(prayer, last, game)) {
        return {Tone::Neutral,
                ReviewText::tr("%1 died of a prayer that was %2")
                    .arg(format::capitalised(hero), safetyText(prayer.then.chance)),
                {fate + u'.', tallyText(game)}};
    }
    const QString lastMove = last.then.trouble
                                 ? ReviewText::tr("The last move was made %1.").arg(troubleCircumstance(last.then))
                                 : ReviewText::tr("No major trouble showed on the last move.");
    return {Tone::Neutral,
            ReviewText::tr("Prayer was %1 when %2 died").arg(safetyText(last.then.chance), hero),
            {fate + ". " + lastMove, tallyText(game)}};
}

QString prayersHeadline(const Review& review, const Game& game)
{
    QList<Chance> chances;
    for (const ReviewMoment& moment : review.moments) {
        if (moment.kind == ReviewMoment::Kind::Prayer) {
            chances << moment.then.chance;
        }
    }
    if (chances.isEmpty()) {
        return !game.coversPrayer() ? ReviewText::tr("Prayer is not covered in this game")
                                    : ReviewText::tr("No prayer is on record");
    }
    const qsizetype safe = std::ranges::count(chances, Safety::Safe, piety::safetyOf);
    if (chances.size() == 1) {
        return ReviewText::tr("The one prayer was %1").arg(safetyText(chances.first()));
    }
    return safe == chances.size()
               ? ReviewText::tr("Every prayer was at least 95% safe")
               : ReviewText::tr("%1 of %2 prayers were at least 95% safe").arg(safe).arg(chances.size());
}

} // namespace

Advice reviewLead(const Review& review, const Game& game)
{
    if (game.ending && game.ending->kind == Ending::Kind::Died) {
        return deathLead(review, game);
    }
    const QString progress = game.ending || game.status.turn ? progressOf(summaryOf(game)).headline : QString();
    if (game.ending && game.ending->kind == Ending::Kind::Ascended) {
        return {Tone::Good, progress, {prayersHeadline(review, game) + u'.', tallyText(game)}};
    }
    const QString details = (game.ending ? progress + ". " : QString()) + tallyText(game);
    return {Tone::Neutral, prayersHeadline(review, game), {details.trimmed()}};
}

QStringList momentTitles()
{
    return {ReviewText::tr("Turn"), ReviewText::tr("What you did"), ReviewText::tr("The odds then"),
            ReviewText::tr("What came")};
}

MomentWords momentWords(const ReviewMoment& moment, const Review& review, const Game& game)
{
    MomentWords words;
    if (const auto turns = moment.turns) {
        words.turns =
            format::number(turns->least) + (turns->isExact() ? QString() : u'–' + format::number(turns->most));
    }
    switch (moment.kind) {
    case ReviewMoment::Kind::Prayer:
    case ReviewMoment::Kind::Offerings: wordLedgerLine(words, moment, review, game); break;
    case ReviewMoment::Kind::AmuletWorn:
    case ReviewMoment::Kind::AmuletUntried: wordAmulet(words, moment); break;
    case ReviewMoment::Kind::Trouble:
    case ReviewMoment::Kind::Death: wordTrouble(words, moment); break;
    }
    return words;
}

QList<ReviewMark> reviewMarks(const Review& review, const Game& game)
{
    if (review.points.isEmpty()) {
        return {};
    }
    QList<ReviewMark> gifts;
    QList<ReviewMark> prayers;
    for (const ReviewMoment& moment : review.moments) {
        if (moment.turns && moment.kind == ReviewMoment::Kind::Prayer) {
            prayers << ReviewMark{moment.turns->least, moment.then.chance.least, ReviewText::tr("Prayed"),
                                  safetyTone(moment.then.chance)};
        } else if (moment.turns && moment.line.isGift) {
            const auto point = std::ranges::lower_bound(review.points, moment.turns->most, {}, &ReviewPoint::turn);
            gifts << ReviewMark{moment.turns->most, point == review.points.end() ? 0 : point->safe.least,
                                momentWords(moment, review, game).outcome};
        }
    }
    if (game.ending) {
        const Advice end = progressOf({.ending = game.ending});
        gifts.prepend({review.points.last().turn, review.points.last().safe.least, end.headline, end.tone});
    }
    return gifts + prayers;
}

} // namespace yendor::words
