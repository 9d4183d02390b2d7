#include "core/words/amulet/priceadvice.h"

#include "core/words/format.h"

#include <cmath>

namespace yendor::amulet::words {
namespace {

QString reasonName(PriceStep::Reason reason)
{
    using enum PriceStep::Reason;
    switch (reason) {
    case Minimum: return Text::tr("least asked");
    case Surcharge: return Text::tr("surcharge");
    case Sucker: return Text::tr("sucker");
    case Charisma: return Text::tr("Charisma");
    case Rounding: return Text::tr("rounded");
    case Artifact: return Text::tr("artifact");
    case Angry: return Text::tr("angry");
    case Resale: return Text::tr("resale");
    case Lowball: return Text::tr("lowball");
    case Base: break;
    }
    return Text::tr("base cost");
}

/// "base cost 150 → Charisma (× 4/3) 200"
QString stepsText(const Price& price)
{
    QStringList steps;
    for (const PriceStep& step : price.steps) {
        const QString factor = step.denominator > 1 ? QString(" (× %1/%2)").arg(step.numerator).arg(step.denominator)
                               : step.numerator > 1 ? QString(" (× %1)").arg(step.numerator)
                                                    : QString();
        const int decimals = std::trunc(step.price) == step.price ? 0 : 2;
        steps << reasonName(step.reason) + factor + u' ' + format::decimal(step.price, decimals);
    }
    return steps.join(" → ");
}

} // namespace

Advice priceAdvice(const Deal& deal, GameVersion version)
{
    const Price asked = buyingPrice(deal, version);
    const Price offered = sellingPrice(deal, version);
    const QString headline =
        offered.zorkmids > 0
            ? Text::tr("The shop asks %1 zorkmids, and offers %2.")
                  .arg(format::number(asked.zorkmids), format::number(offered.zorkmids))
            : Text::tr("The shop asks %1 zorkmids, and will not buy it.").arg(format::number(asked.zorkmids));
    return {
        Tone::Neutral,
        headline,
        {deal.ware == Ware::Ordinary
             ? Text::tr("All ordinary amulets cost the same, so a price never tells them apart.")
             : QString(),
         roundsOnce(version)
             ? Text::tr("Unidentified, one item in four has the surcharge, and one shopkeeper in four always lowballs.")
             : Text::tr("Unidentified, one item in four has the surcharge, and one offer in four is a lowball.")}};
}

QStringList priceWorking(const Deal& deal, GameVersion version)
{
    const Price asked = buyingPrice(deal, version);
    const Price offered = sellingPrice(deal, version);
    return {
        Text::tr("Asked: %1").arg(stepsText(asked)),
        Text::tr("Offered: %1").arg(stepsText(offered)),
        roundsOnce(version) ? Text::tr("This version rounds once, to the nearest, with halves going up.")
                            : Text::tr("This version rounds down the part that each step adds or takes off."),
        Text::tr("General stores and jewellers buy amulets. One who is short of gold offers less."),
        sourceLine({version}, "shk.c, get_cost and set_cost"),
    };
}

} // namespace yendor::amulet::words
