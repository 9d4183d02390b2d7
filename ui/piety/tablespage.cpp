#include "ui/piety/tablespage.h"
#include "ui_tablespage.h"

#include "core/piety/model/standing.h"
#include "core/words/piety/tablewords.h"
#include "core/words/search.h"

#include <QPushButton>

namespace yendor::ui::pietypage {

TablesPage::TablesPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyTablesPage>())
{
    m_ui->setupUi(this);
    m_ui->answer->setCompact(true);
    m_ui->ladder->setWordWrap(true);
    m_ui->entries->setWordWrap(true);
    m_ui->ladder->table().setColumns({{tr("You")}, {tr("Piety"), Qt::AlignRight}, {tr("Message")}});
    m_ui->thresholds->table().setColumns(
        {{tr("Reward")},
         {tr("At piety"), Qt::AlignRight},
         {tr("To gain"), Qt::AlignRight,
          tr("From now for the next gift and for crowning; otherwise from the gift before")}});
    connect(m_ui->choice, &ChipRow::chosen, this, [this](int index) { open(keyOf(tables().value(index, m_table))); });
    connect(m_ui->search, &QLineEdit::textChanged, this, &TablesPage::search);
    connect(m_ui->entries, &TableView::currentRowChanged, this, &TablesPage::showSelected);
}

TablesPage::~TablesPage() = default;

void TablesPage::open(const QString& argument)
{
    m_table = fromKey<Table>(argument.section(u'/', 0, 0)).value_or(m_table);
    refreshNow();
    m_ui->search->setText(argument.section(u'/', 1));
    search();
    (m_ui->search->isVisible() ? static_cast<QWidget*>(m_ui->search)
                               : m_ui->choice->button(static_cast<int>(tables().indexOf(m_table))))
        ->setFocus();
}

void TablesPage::refresh()
{
    const std::array names{tr("Piety and gifts"), tr("Offerings"), tr("Messages"), tr("Priests")};
    const QList<Table> offered = tables();
    m_table = offered.contains(m_table) ? m_table : offered.first();
    QStringList choices;
    for (const Table table : offered) {
        choices << names.at(static_cast<std::size_t>(table));
    }
    showTitle(m_ui->title, tr("Tables"));
    m_ui->choice->setChoices(choices);
    m_ui->choice->setCurrent(static_cast<int>(offered.indexOf(m_table)));
    m_ui->standing->setVisible(m_table == Table::Standing);
    m_ui->lookup->setHidden(m_table == Table::Standing);
    if (m_table == Table::Standing) {
        showStanding(heroNow());
    } else {
        showLookup(heroNow());
    }
}

void TablesPage::showStanding(const State& hero)
{
    m_ui->ladder->table().setRows(ladderRows(hero, rules()));
    const auto place = static_cast<int>(bands(rules()).size() - 1 - bandIndex(hero.piety.least, rules()));
    m_ui->ladder->setCurrentRow(hero.piety.hasLeast() ? place : -1);
    m_ui->thresholds->table().setRows(thresholdRows(hero));
    m_ui->working->setLines(standingWorking(hero, rules()));
}

void TablesPage::showLookup(const State& hero)
{
    const bool messages = m_table == Table::Messages;
    const bool priest = m_table == Table::Priest;
    m_lookup = priest        ? priestLookup(game().version.known().value_or(hero.version), hero.level)
               : messages    ? messageLookup(hero, ledger().hero.versions)
               : !hasPiety() ? corpseLookup(hero)
                             : offeringLookup(hero, rules());
    m_ui->search->setPlaceholderText(messages      ? tr("Words from a message")
                                     : !hasPiety() ? tr("A corpse")
                                                   : tr("A corpse or a food"));
    m_ui->search->setHidden(priest);
    m_ui->entries->setAccessibleName(priest ? tr("Donations") : messages ? tr("Messages") : tr("Offerings"));
    m_ui->entries->table().setColumns(m_lookup.columns);
    showMatches();
}

void TablesPage::search()
{
    showMatches();
    m_ui->entries->setCurrentRow(m_ui->search->text().trimmed().isEmpty() ? -1 : 0);
}

void TablesPage::showMatches()
{
    const QString wanted = listedWording(m_ui->search->text().simplified(), heroNow().god(), ledger().hero.versions);
    QList<std::pair<SearchHit::Match, qsizetype>> ranked;
    for (qsizetype index = 0; index < m_lookup.entries.size(); ++index) {
        if (const auto match = matchOf(wanted, m_lookup.entries.at(index).cells.first().text)) {
            ranked.emplaceBack(*match, index);
        }
    }
    std::ranges::sort(ranked);
    m_matches.clear();
    QList<TableModel::Row> rows;
    for (const auto& [match, index] : std::as_const(ranked)) {
        m_matches << index;
        rows << m_lookup.entries.at(index).cells;
    }
    m_ui->entries->table().setRows(rows);
    showSelected();
}

void TablesPage::showSelected()
{
    if (m_table != Table::Standing) {
        const qsizetype index = m_matches.value(m_ui->entries->currentRow(), -1);
        const Lookup::Entry entry = m_lookup.entries.value(index, {{}, m_lookup.introduction});
        m_ui->answer->setAnswer(entry.advice);
        m_ui->working->setLines(entry.working);
    }
}

QList<Table> TablesPage::tables() const
{
    return !isCovered() ? QList{Table::Priest}
           : hasPiety() ? QList{Table::Standing, Table::Offerings, Table::Messages, Table::Priest}
                        : QList{Table::Offerings, Table::Messages, Table::Priest};
}

} // namespace yendor::ui::pietypage
