#include "core/words/findings.h"

#include "core/piety/ledger/tally.h"
#include "core/words/amulet/words.h"
#include "core/words/format.h"
#include "core/words/piety/words.h"
#include "core/words/variants.h"

namespace yendor::words {
namespace {

class FindingsText
{
    Q_DECLARE_TR_FUNCTIONS(Findings)
};

qsizetype amuletsLearned(const Findings& findings)
{
    const qsizetype listed = findings.mergeResults.count(amulet::MergeResult::Added)
                             + findings.mergeResults.count(amulet::MergeResult::Updated);
    return listed > 0 || findings.amuletFindings.isEmpty() ? listed : 1;
}

QStringList thingsLearned(const Findings& findings, const Game& before, const Game& after)
{
    QStringList things;
    const auto count = [&](qsizetype number, const QString& one, const QString& many) {
        if (number > 0) {
            things << format::counted(number, one, many);
        }
    };
    if (after.knownVersion() && after.knownVersion() != before.knownVersion()) {
        things << versionName(*after.knownVersion());
    }
    if (after.status.role && (findings.newGame || after.status.role != before.status.role)) {
        things << FindingsText::tr("your %1").arg(keyOf(*after.status.role));
    }
    if (findings.status.turn && findings.status.turn != before.status.turn) {
        things << FindingsText::tr("turn %1").arg(format::number(*findings.status.turn));
    }
    const piety::Tally tally = tallyOf(findings.rows);
    const qsizetype others = std::ranges::count_if(findings.rows, [](const piety::Row& row) {
        return !row.seen.isEmpty() && !std::holds_alternative<piety::Offer>(row.event)
               && !std::holds_alternative<piety::Pray>(row.event);
    });
    count(tally.offerings, FindingsText::tr("offering"), FindingsText::tr("offerings"));
    count(tally.prayers, FindingsText::tr("prayer"), FindingsText::tr("prayers"));
    count(others, FindingsText::tr("sign of your standing"), FindingsText::tr("signs of your standing"));
    count(amuletsLearned(findings), FindingsText::tr("amulet"), FindingsText::tr("amulets"));
    if (after.piety.pack.items != before.piety.pack.items && !after.piety.pack.items.isEmpty()) {
        things << FindingsText::tr("your food");
    }
    return things;
}

} // namespace

QString summaryOf(const Findings& findings, const Game& before, const Game& after)
{
    QStringList sentences;
    if (findings.newGame) {
        sentences << FindingsText::tr("This is a new game.");
    }
    if (const QStringList things = thingsLearned(findings, before, after); !things.isEmpty()) {
        sentences << FindingsText::tr("Read %1.").arg(format::list(things));
    } else if (findings.outdated) {
        sentences << FindingsText::tr("That screen is older than the last, so it was passed over.");
    } else if (findings.mergeResults.contains(amulet::MergeResult::Ambiguous)) {
        sentences << FindingsText::tr("That fits several amulets.");
    } else if (!findings.variant) {
        sentences << (after.status == before.status ? FindingsText::tr("That text held nothing new.")
                                                    : FindingsText::tr("Read your status."));
    }
    if (findings.variant) {
        sentences << variantHeadline(*findings.variant) << variantWarning();
    }
    if (findings.godsNotCovered) {
        sentences << FindingsText::tr("Prayer in NetHack 3.2.2 is not covered, so its prayers and offerings were left "
                                      "out. The nearest is 3.4.3.");
    }
    return sentences.join(u' ');
}

std::optional<Link> destinationOf(const Findings& findings, const Game& after)
{
    if (after.status.strangling == true || (amuletsLearned(findings) > 0 && findings.rows.isEmpty())) {
        return Link{amulet::words::pages::identify};
    }
    return findings.rows.isEmpty() ? std::nullopt : std::optional(Link{piety::words::pages::ledger, "last"});
}

} // namespace yendor::words
