#include "ui/piety/lookuppage.h"
#include "ui_lookuppage.h"

#include "ui/piety/fields.h"
#include "ui/shell/tool.h"

namespace yendor::ui::pietypage {

LookupPage::LookupPage(GameDocument& document, const QString& title, const QString& hint, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyLookupPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->search);
    m_ui->search->setPlaceholderText(hint);
    m_ui->entries->setAccessibleName(title);
    m_ui->answer->setCompact(true);
    m_ui->entries->setSortable(true);

    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString& typed) {
        showMatches();
        m_ui->entries->setCurrentRow(typed.trimmed().isEmpty() || m_matches.isEmpty() ? -1 : 0);
        showSelected();
    });
    connect(m_ui->entries, &TableView::currentRowChanged, this, &LookupPage::showSelected);
}

LookupPage::~LookupPage() = default;

void LookupPage::open(const QString& argument)
{
    m_ui->search->setText(argument);
}

void LookupPage::refresh()
{
    m_contents = contents(heroNow());
    m_ui->entries->table().setColumns(m_contents.columns);
    showMatches();
    showSelected();
}

void LookupPage::showMatches()
{
    const QString wanted = searchTerm(m_ui->search->text().simplified());
    QList<std::pair<SearchHit::Match, qsizetype>> ranked;
    for (qsizetype index = 0; index < m_contents.entries.size(); ++index) {
        const QString& name = m_contents.entries.at(index).cells.first().text;
        if (const auto match = wanted.isEmpty() ? SearchHit::Match::Part : matchOf(wanted, name)) {
            ranked.emplaceBack(*match, index);
        }
    }
    std::ranges::sort(ranked);
    m_matches.clear();
    QList<TableModel::Row> rows;
    for (const auto& [match, index] : std::as_const(ranked)) {
        m_matches << index;
        rows << m_contents.entries.at(index).cells;
    }
    m_ui->entries->table().setRows(rows);
}

void LookupPage::showSelected()
{
    const qsizetype index = m_matches.value(m_ui->entries->currentRow(), -1);
    const Entry entry = m_contents.entries.value(index, {{}, m_contents.introduction});
    m_ui->answer->setAnswer(entry.advice);
    m_ui->working->setLines(entry.working);
}

} // namespace yendor::ui::pietypage
