#pragma once

#include "core/words/piety/words.h"

/// The offerings that a player picks from by name.
namespace yendor::piety::words {

struct NamedOffering {
    QString name;
    Offering offering;
};

/// Every food, and a fresh corpse of every species that leaves its own, under each of its names.
[[nodiscard]] const QList<NamedOffering>& edibleOfferings();
/// Those, with gold, the Amulets and "something unknown".
[[nodiscard]] const QList<NamedOffering>& allOfferings();
/// The same for FIQHack. NetHack takes only corpses and Amulets.
[[nodiscard]] QList<NamedOffering> allOfferings(GameVersions versions);

[[nodiscard]] QStringList namesOf(const QList<NamedOffering>& offerings);

/// "soldier ant", "food ration", "1,250 gold"
[[nodiscard]] QString shortName(const Offering& offering);
/// "a soldier ant", "an owlbear", "the Medusa corpse", "1,250 gold"
[[nodiscard]] QString withArticle(const Offering& offering);
/// "troll", "2 soldier ants"
[[nodiscard]] QString stackName(const Offering& offering, qsizetype count);
/// "jackal and 3 food rations"
[[nodiscard]] QString offeringList(const QList<Offering>& offerings);
/// Of a monster's or a food's name.
[[nodiscard]] QString pluralOf(const QString& name);
/// "500 gold", for a text that starts to name an amount.
[[nodiscard]] std::optional<QString> goldNameFor(const QString& typed);
[[nodiscard]] std::optional<Offering> offeringCalled(const std::optional<QString>& name);

} // namespace yendor::piety::words
