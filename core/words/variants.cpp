#include "core/words/variants.h"

#include <QCoreApplication>

namespace yendor::words {

QString variantHeadline(const read::Variant& variant)
{
    return variant.name.isEmpty()
               ? QCoreApplication::translate("Variants", "That amulet is from a variant that is not covered.")
               : QCoreApplication::translate("Variants", "%1 is not covered.").arg(variant.name);
}

QString variantWarning()
{
    return QCoreApplication::translate("Variants", "Its amulets and its gods may follow other rules. The answers here "
                                                   "hold only for NetHack and FIQHack.");
}

} // namespace yendor::words
