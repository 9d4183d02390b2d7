#include "core/words/amulet/escapeadvice.h"

#include "core/words/format.h"

namespace yendor::amulet::words {
namespace {

QString escapeHeadline(const EscapeVerdict& verdict)
{
    switch (verdict.ways.value(0)) {
    case Way::TakeOff:
        return verdict.status == Buc::Unknown ? Text::tr("Try to take it off now (R).")
                                              : Text::tr("Take it off now (R).");
    case Way::Pray: return verdict.stepOffFirst ? Text::tr("Step off this altar, then pray.") : Text::tr("Pray now.");
    case Way::Polymorph: return Text::tr("Polymorph into a form with no head, if you can.");
    case Way::Uncurse: break;
    }
    return Text::tr("Uncurse it, then take it off.");
}

QString escapeByPrayer(const EscapeVerdict& verdict)
{
    using enum EscapeVerdict::Prayer;
    const QString altar =
        verdict.stepOffFirst ? Text::tr(" Step off this altar first: it is another god's.") : QString();
    switch (verdict.prayer) {
    case Sure: return Text::tr("Pray: by what is known it is safe, and it destroys the amulet.") + altar;
    case MayMendNothing:
        return Text::tr("Pray: it is safe, but at an alignment record of 0 it helps only about half the time.") + altar;
    case Unknown:
        return Text::tr("Pray if you have nothing surer. It is not known to be safe, and it fails in Gehennom and on "
                        "another god's altar.")
               + altar;
    case Unsafe: return Text::tr("Pray only as a last resort: it is not safe.") + altar;
    case Unheard: break;
    }
    return Text::tr("Do not pray: your god cannot help you in Gehennom.");
}

QString escapeByUncursing(GameVersion version)
{
    const QString means = Text::tr("Uncurse it, then take it off: dip it in holy water, or read a non-cursed scroll of "
                                   "remove curse while not confused.");
    switch (version) {
    case GameVersion::NetHack367:
    case GameVersion::NetHack500:
        return means + Text::tr(" Or zap cancellation at yourself, which cancels your whole pack.");
    case GameVersion::FiqHack:
        return means
               + Text::tr(" Or cast remove curse, or zap cancellation at yourself, which cancels your pack and stops "
                          "you casting. A cursed wand may explode.");
    case GameVersion::NetHack322:
    case GameVersion::NetHack343: break;
    }
    return means + Text::tr(" Or cast remove curse, or zap cancellation at yourself, which cancels your whole pack.");
}

} // namespace

Advice escapeAdvice(const Strangling& strangling, GameVersion version)
{
    const auto& [verdict, actionsLeft] = strangling;
    Advice advice{Tone::Danger, Text::tr("You are being strangled. %1").arg(escapeHeadline(verdict))};
    if (actionsLeft) {
        advice.headline =
            Text::tr("You are being strangled: %1 left. %2")
                .arg(format::counted(*actionsLeft, Text::tr("action"), Text::tr("actions")), escapeHeadline(verdict));
        advice.details << (actionsLeft > 1
                               ? Text::tr("You have fewer if Burdened or slow.")
                               : Text::tr("That is too few to uncurse it and take it off, unless you are fast."));
    } else {
        advice.details
            << (version == GameVersion::FiqHack
                    ? Text::tr("You have four actions from \"You find it hard to breathe\", fewer if Burdened or slow.")
                    : Text::tr("You have five actions from its first message, fewer if Burdened or slow."));
    }
    for (const Way way : verdict.ways) {
        switch (way) {
        case Way::TakeOff: advice.details << Text::tr("If it will not come off, it is cursed. Then:"); break;
        case Way::Uncurse: advice.details << escapeByUncursing(version); break;
        case Way::Pray: advice.details << escapeByPrayer(verdict); break;
        case Way::Polymorph:
            advice.details << Text::tr(
                "Polymorph into a form with no head. That only buys time: get it off before the form ends.");
            break;
        }
    }
    if (verdict.prayer == EscapeVerdict::Prayer::Unheard) {
        advice.details << escapeByPrayer(verdict);
    }
    return advice;
}

} // namespace yendor::amulet::words
