#include "core/piety/model/gods.h"

#include "core/common/datatable.h"

namespace yendor::piety {

namespace {

void readStart(const DataRow& row, RoleFacts& facts)
{
    facts.record = row.number("starting_record");
    facts.origins.clear();
    for (const QString& origin : row.text("starting_race_alignment").split(u',')) {
        facts.origins.emplaceBack(fromKey<Race>(origin.section(u':', 0, 0)).value(),
                                  fromKey<Alignment>(origin.section(u':', 1)).value());
    }
}

const RoleFacts& fiqHackFactsOf(Role role)
{
    static const auto table = [] {
        std::array<RoleFacts, enumKeys(Role{}).size()> roles;
        for (const DataRow& row : readDataTable("piety/gods.tsv")) {
            RoleFacts& facts = roles.at(static_cast<std::size_t>(fromKey<Role>(row.text("role")).value()));
            facts.femaleName = row.text("female_role");
            facts.gods = {row.text("lawful_god"), row.text("neutral_god"), row.text("chaotic_god")};
            readStart(row, facts);
        }
        return roles;
    }();
    return table.at(static_cast<std::size_t>(role));
}

} // namespace

QString God::name() const
{
    if (alignment && naming != Naming::ByName) {
        return naming == Naming::Own ? QStringLiteral("your god") : QStringLiteral("the other god");
    }
    return alignment ? fiqHackFactsOf(pantheon).gods.at(static_cast<qsizetype>(*alignment)) : QStringLiteral("Moloch");
}

const QList<God>& allGods()
{
    static const QList<God> gods = [] {
        QList<God> list;
        for (const Role role : valuesOf<Role>()) {
            for (const Alignment alignment : valuesOf<Alignment>()) {
                if (role != Role::Priest) {
                    list << God{role, alignment};
                }
            }
        }
        return list << moloch;
    }();
    return gods;
}

const RoleFacts& factsOf(Role role, GameVersion version)
{
    static const auto table = [] {
        std::array<RoleFacts, enumKeys(Role{}).size()> roles;
        for (const DataRow& row : readDataTable("piety/nethack/roles.tsv")) {
            const Role each = fromKey<Role>(row.text("role")).value();
            readStart(row, roles.at(static_cast<std::size_t>(each)) = fiqHackFactsOf(each));
        }
        return roles;
    }();
    return isNetHack(version) ? table.at(static_cast<std::size_t>(role)) : fiqHackFactsOf(role);
}

std::optional<God> godNamed(QStringView name)
{
    const auto isNamed = [name](God god) { return name.compare(god.name(), Qt::CaseInsensitive) == 0; };
    const auto found = name.isEmpty() ? allGods().end() : std::ranges::find_if(allGods(), isNamed);
    return found == allGods().end() ? std::nullopt : std::optional(*found);
}

QString anyGodPattern()
{
    QStringList names;
    std::ranges::transform(allGods(), std::back_inserter(names), &God::name);
    return names.join(u'|');
}

} // namespace yendor::piety
