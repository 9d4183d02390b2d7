#include "core/amulet/price.h"

#include "core/amulet/catalogue.h"

#include <algorithm>

namespace yendor::amulet {
namespace {

/// Works a price out step by step, with the version's own rounding, and keeps the steps.
class Till
{
public:
    using Reason = PriceStep::Reason;

    Till(Ware ware, GameVersion version)
        : m_roundsOnce(roundsOnce(version))
    {
        set(Reason::Base, factsOf(exampleOf(ware), {version}).cost);
    }

    [[nodiscard]] int whole() const { return m_top / m_bottom; }
    [[nodiscard]] Price price() const { return {whole(), m_steps}; }

    /// A step that every version takes in whole numbers. The fraction only describes it.
    void set(Reason reason, int price, int numerator = 1, int denominator = 1)
    {
        m_top = price;
        m_bottom = 1;
        note(reason, numerator, denominator);
    }

    /// The older games divide the price for a half or a third, and otherwise add or take off a part, rounded down.
    void scale(Reason reason, int numerator, int denominator)
    {
        if (m_roundsOnce) {
            m_top *= numerator;
            m_bottom *= denominator;
        } else {
            m_top = numerator == 1 ? m_top / denominator : m_top + (numerator - denominator) * (m_top / denominator);
        }
        note(reason, numerator, denominator);
    }

    /// To the nearest, with halves going up.
    void round()
    {
        if (m_top % m_bottom != 0) {
            set(Reason::Rounding, (2 * m_top + m_bottom) / (2 * m_bottom));
        }
    }

private:
    void note(Reason reason, int numerator, int denominator)
    {
        m_steps << PriceStep{reason, numerator, denominator, static_cast<double>(m_top) / m_bottom};
    }

    bool m_roundsOnce;
    int m_top = 0;
    int m_bottom = 1;
    QList<PriceStep> m_steps;
};

} // namespace

Ware wareOf(Kind kind)
{
    switch (kind) {
    case Kind::Imitation: return Ware::Imitation;
    case Kind::Yendor: return Ware::Yendor;
    case Kind::Eye: return Ware::Eye;
    default: return Ware::Ordinary;
    }
}

Kind exampleOf(Ware ware)
{
    switch (ware) {
    case Ware::Imitation: return Kind::Imitation;
    case Ware::Yendor: return Kind::Yendor;
    case Ware::Eye: return Kind::Eye;
    case Ware::Ordinary: break;
    }
    return Kind::Esp;
}

Price buyingPrice(const Deal& deal, GameVersion version)
{
    using enum PriceStep::Reason;
    Till till(deal.ware, version);
    if (till.whole() == 0) {
        till.set(Minimum, 5);
    }
    if (deal.surcharge) {
        till.scale(Surcharge, 4, 3);
    }
    if (deal.sucker) {
        till.scale(Sucker, 4, 3);
    }
    const CharismaBand band = *std::ranges::lower_bound(
        charismaBands, std::min(deal.charisma, charismaBands.back().most), {}, &CharismaBand::most);
    till.scale(Charisma, band.numerator, band.denominator);
    till.round();
    if (deal.ware == Ware::Eye) {
        till.set(Artifact, 4 * till.whole(), 4, 1);
    }
    if (deal.angry) {
        till.set(Angry, till.whole() + (till.whole() + 2) / 3, 4, 3);
    }
    return till.price();
}

Price sellingPrice(const Deal& deal, GameVersion version)
{
    using enum PriceStep::Reason;
    Till till(deal.ware, version);
    if (deal.ware == Ware::Eye && version != GameVersion::NetHack322) {
        till.set(Artifact, till.whole() / 4, 1, 4);
    }
    till.scale(Resale, 1, deal.sucker ? 3 : 2);
    if (deal.lowball) {
        till.scale(Lowball, 3, 4);
    }
    till.round();
    return till.price();
}

} // namespace yendor::amulet
