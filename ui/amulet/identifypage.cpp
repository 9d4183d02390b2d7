#include "ui/amulet/identifypage.h"
#include "ui_identifypage.h"

#include "core/common/inputerror.h"
#include "core/game/emergency.h"
#include "core/game/updatehero.h"
#include "core/words/amulet/identifycard.h"
#include "core/words/format.h"
#include "ui/amulet/scope.h"

#include <QMenu>

namespace yendor::ui::amuletpage {

IdentifyPage::IdentifyPage(GameDocument& document, QWidget* parent)
    : AmuletPage(document, parent), m_ui(std::make_unique<Ui::AmuletIdentifyPage>())
{
    m_ui->setupUi(this);
    m_ui->sheet->setFocusProxy(m_ui->grid);
    arrangeBrowser(m_ui->columns, m_ui->listSide);
    addSheet(m_ui->columns, m_ui->compare, m_ui->sheet);

    auto* menu = new QMenu(this);
    for (const Appearance appearance : valuesOf<Appearance>()) {
        menu->addAction(appearanceName(appearance), this, [this, appearance] { addAmulet(appearance); });
    }
    m_ui->add->setMenu(menu);
    m_ui->list->addAction(tr("Remove"), QKeySequence::Delete, m_ui->form, &SpecimenForm::remove)
        ->setShortcutContext(Qt::WidgetShortcut);

    connect(m_ui->example, &QPushButton::clicked, this, &IdentifyPage::exampleRequested);
    connect(m_ui->list, &QListWidget::activated, m_ui->form, qOverload<>(&QWidget::setFocus));
    connect(m_ui->list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!isRefreshing() && row >= 0) {
            m_row = row;
            m_unlisted.reset();
            refreshNow();
        }
    });
    connect(m_ui->grid, &TableView::currentRowChanged, this, [this](int row) {
        if (!isRefreshing() && row >= 0) {
            selectLook(m_deductions.chosen.rows[row].look);
        }
    });
    connect(m_ui->grid, &TableView::rowActivated, m_ui->sheet, &Card::linkClicked);
    connect(m_ui->form, &SpecimenForm::linkActivated, this, &Page::linkActivated);
    connect(m_ui->form, &SpecimenForm::changeRequested, this,
            [this](const QString& name, const BoardChange& change) { changeBoard(name, change); });
}

IdentifyPage::~IdentifyPage() = default;

/// Goes to the amulet with that index on the board, or to the one that is likeliest to be of the kind named.
void IdentifyPage::open(const QString& argument)
{
    emit m_ui->sheet->linkClicked();
    bool isIndex = false;
    if (const int index = argument.toInt(&isIndex); isIndex) {
        m_row = index;
        m_unlisted.reset();
        refreshNow();
        return;
    }
    const auto kind = fromKey<Kind>(argument);
    if (kind && isOrdinary(*kind) && !m_deductions.chosen.rows.isEmpty()) {
        selectLook(std::ranges::max(m_deductions.chosen.rows, {}, [&](const LookOdds& row) {
                       return std::pair(row.hasClues && row.odds[*kind] > 0, row.odds[*kind]);
                   }).look);
    }
}

void IdentifyPage::refresh()
{
    const Board& board = game().amulets;
    m_deductions = deduceBothWays(board, ruleset());
    m_listed = placesOn(board);
    if (const auto listed = std::ranges::find(m_listed, m_unlisted, &Focus::look); listed != m_listed.end()) {
        m_row = static_cast<int>(listed - m_listed.begin());
        m_unlisted.reset();
    }
    m_row = std::max(0, std::min(m_row, static_cast<int>(m_listed.size()) - 1));

    m_ui->title->setText(game().knownVersion() ? tr("Identify")
                                               : tr("Identify, for %1").arg(keyOf(game().version.shown())));
    showList();
    m_ui->form->display(focus(), board, m_deductions);
    if (m_ui->sheet->isVisible()) {
        showGrid();
    }
}

Focus IdentifyPage::focus() const
{
    if (m_unlisted || m_listed.isEmpty()) {
        return {m_unlisted.value_or(Look{appearancesOf(game().version).first()})};
    }
    return m_listed[m_row];
}

void IdentifyPage::selectLook(const Look& look)
{
    m_unlisted = look; // refresh() finds its row, if it has one
    refreshNow();
}

void IdentifyPage::changeBoard(const QString& name, const std::function<void(Board&)>& change)
{
    edit(name, [&](Game& edited) {
        const bool before = wearsStrangler(edited.amulets);
        change(edited.amulets);
        if (wearsStrangler(edited.amulets) != before) {
            updateHero(edited, {.strangling = !before});
        }
    });
}

void IdentifyPage::addAmulet(Appearance appearance)
{
    const Specimen specimen{{appearance}};
    const bool added = edit(tr("add %1").arg(specimenName(specimen)), [&](Game& edited) {
        if (edited.amulets.amulets.size() >= Board::mostAmulets) {
            throw InputError(tr("The list holds at most %1 amulets.").arg(Board::mostAmulets));
        }
        edited.amulets.amulets << specimen;
    });
    if (added) {
        m_ui->list->setCurrentRow(static_cast<int>(game().amulets.amulets.size()) - 1);
        m_ui->form->setFocus();
    }
}

void IdentifyPage::showList()
{
    for (const Appearance appearance : valuesOf<Appearance>()) {
        m_ui->add->menu()->actions().at(static_cast<int>(appearance))->setVisible(exists(appearance, game().version));
    }
    const Board& board = game().amulets;
    QList<ListEntry> entries;
    for (const Focus& place : std::as_const(m_listed)) {
        const PlaceSummary summary = summaryOf(place, board, m_deductions);
        const QChar letter = place.amulet ? board.amulets[*place.amulet].letter : QChar();
        entries << ListEntry{.title = summary.title,
                             .detail = summary.detail,
                             .lead = letter.isNull() ? QString() : letter,
                             .chip = summary.verdict,
                             .tone = summary.tone};
    }
    m_ui->list->setEntries(entries);
    m_ui->list->setCurrentRow(m_unlisted ? -1 : m_row);
    m_ui->list->setHidden(entries.isEmpty());
    m_ui->hint->setVisible(entries.isEmpty());
    m_ui->example->setVisible(entries.isEmpty());
    setFocusProxy(entries.isEmpty() ? static_cast<QWidget*>(m_ui->add) : m_ui->list);
}

void IdentifyPage::showGrid()
{
    const QList<Kind> kinds = ordinaryKinds(game().version);
    QList<Column> columns{{tr("Appearance")}};
    for (const Kind kind : kinds) {
        columns << Column{listName(kind).replace(u' ', u'\n'), Qt::AlignHCenter, format::capitalised(keyOf(kind))};
    }

    const Board& board = game().amulets;
    QList<TableModel::Row> rows;
    int current = -1;
    for (const auto& [look, odds, hasClues] : std::as_const(m_deductions.chosen.rows)) {
        current = look == focus().look ? static_cast<int>(rows.size()) : current;
        TableModel::Row row{
            {.text = lookTitle(look, board), .toolTip = hasClues ? QString() : tr("Not seen yet"), .muted = !hasClues}};
        for (const Kind kind : kinds) {
            Cell cell = Cell::percent(odds[kind]);
            cell.shade = odds[kind];
            cell.alignment = Qt::AlignHCenter;
            cell.muted = odds[kind] <= 0;
            cell.bold = odds[kind] >= 1;
            row << cell;
        }
        rows << row;
    }
    m_ui->grid->table().setColumns(columns);
    m_ui->grid->table().setRows(rows);
    m_ui->grid->setCurrentRow(current);
}

} // namespace yendor::ui::amuletpage
