#include "core/amulet/board.h"

#include <algorithm>

namespace yendor::amulet {

bool Specimen::hasBeenWorn() const
{
    return worn
           || std::ranges::any_of(observations, [](Observation each) { return each.sign <= Sign::WornAcImproved; });
}

void Specimen::record(Observation observation)
{
    const auto earlier = std::ranges::find(observations, observation.sign, &Observation::sign);
    if (earlier == observations.end()) {
        observations << observation;
    } else {
        earlier->turns = std::max(earlier->turns, observation.turns);
    }
}

std::optional<qsizetype> Board::wornAmulet() const
{
    const auto worn = std::ranges::find_if(amulets, &Specimen::worn);
    return worn == amulets.end() ? std::nullopt : std::optional(worn - amulets.begin());
}

void Board::wear(std::optional<qsizetype> amulet)
{
    if (const auto old = wornAmulet()) {
        amulets[*old].worn = false;
    }
    if (amulet) {
        amulets[*amulet].worn = true;
        amulets[*amulet].place = Place::Pack;
    }
}

QList<Appearance> Board::appearancesCarried() const
{
    QList<Appearance> carried;
    std::ranges::copy_if(valuesOf<Appearance>(), std::back_inserter(carried), [this](Appearance appearance) {
        return std::ranges::any_of(amulets, [appearance](const Specimen& specimen) {
            return specimen.look.appearance == appearance && (specimen.isInPack() || specimen.place != Place::Seen);
        });
    });
    return carried;
}

std::optional<Kind> Board::identityOf(const Look& look) const
{
    const auto identity = std::ranges::find(identities, look, &Identity::look);
    return identity == identities.end() || look.isBlank() ? look.kind : std::optional(identity->kind);
}

void Board::identify(const Look& look, Kind kind)
{
    const auto changeLooks = [this](const Look& from, const Look& to) {
        for (Specimen& specimen : amulets) {
            specimen.look = specimen.look == from ? to : specimen.look;
        }
    };
    if (look.kind && look.kind != kind) {
        identities.removeAll(Identity{{}, *look.kind});
        changeLooks(look, {.kind = kind});
    }
    if (look.isBlank() || look.kind) {
        if (std::ranges::count(identities, kind, &Identity::kind) == 0) {
            identities << Identity{{}, kind};
        }
    } else if (identityOf(look) != kind) {
        unidentify(look);
        identities.removeAll(Identity{{}, kind});
        identities << Identity{look, kind};
        changeLooks({.kind = kind}, look);
    }
}

void Board::unidentify(const Look& look)
{
    identities.removeIf([&](const Identity& identity) { return identity.look == look; });
}

void Board::resolve(const QString& label, Appearance appearance)
{
    const Look hidden{.label = label};
    const Look shown{.appearance = appearance};
    labels.insert(appearance, label);
    for (Specimen& specimen : amulets) {
        if (specimen.look == hidden) {
            specimen.look = shown;
        }
    }
    if (const auto kind = identityOf(hidden)) {
        unidentify(hidden);
        identify(shown, *kind);
    }
}

void Board::setAppearance(qsizetype amulet, Appearance appearance)
{
    const Look old = amulets[amulet].look;
    if (old.kind) {
        identify({appearance}, *old.kind);
        return;
    }
    if (!old.appearance) {
        resolve(old.label, appearance);
        return;
    }
    amulets[amulet].look = {appearance};
    if (labels.contains(*old.appearance) && !labels.contains(appearance)
        && std::ranges::count(amulets, old, &Specimen::look) == 0) {
        labels.insert(appearance, labels.take(*old.appearance));
    }
}

} // namespace yendor::amulet
