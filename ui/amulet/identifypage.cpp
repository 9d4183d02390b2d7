#include "ui/amulet/identifypage.h"
#include "ui_identifypage.h"

#include "core/amulet/entries.h"
#include "core/common/inputerror.h"
#include "core/game/tell.h"
#include "core/words/amulet/escapeadvice.h"
#include "core/words/amulet/identifyadvice.h"
#include "core/words/format.h"
#include "ui/amulet/choices.h"
#include "ui/amulet/scope.h"

namespace yendor::ui::amuletpage {
namespace {

/// Every amulet, then each identity that no amulet shows.
QList<Focus> placesOn(const Board& board)
{
    QList<Focus> places;
    for (qsizetype index = 0; index < board.amulets.size(); ++index) {
        places << Focus{.look = board.amulets[index].look, .amulet = index};
    }
    for (qsizetype index = 0; index < board.identities.size(); ++index) {
        if (const Look& look = board.identities[index].look;
            std::ranges::count(board.amulets, look, &Specimen::look) == 0) {
            places << Focus{.look = look, .identity = index};
        }
    }
    return places;
}

TableModel::Row placeCells(const Focus& place, const Board& board, const Deductions& deductions)
{
    Cell name{place.amulet ? specimenName(board.amulets[*place.amulet])
                           : IdentifyPage::tr("%1 (%2)").arg(keyOf(board.identities[*place.identity].kind),
                                                             lookName(place.look))};
    const auto odds = deductions.chosen.oddsOf(place.look);
    const QList<Kind> possible = odds.value_or(PerKind()).ranked();
    if (const auto kind = possible.size() == 1 ? possible.first() : board.identityOf(place.look);
        kind && place.amulet) {
        Specimen unlettered = board.amulets[*place.amulet];
        const QChar letter = std::exchange(unlettered.letter, {});
        name.text = (letter.isNull() ? QString() : letter + QString(" - "))
                    + IdentifyPage::tr("%1 (%2)").arg(shortName(*kind), specimenName(unlettered));
    } else if (place.amulet && place.look.appearance && board.labels.contains(*place.look.appearance)) {
        name.text += ", " + lookName({.label = board.labels.value(*place.look.appearance)});
    }
    if (clashes(place.look, place.amulet, place.identity, deductions.chosen)) {
        return {name, {.text = IdentifyPage::tr("clash"), .tone = Tone::Warning}};
    }
    const auto verdict = place.amulet ? verdictOn(*place.amulet, board, deductions) : std::nullopt;
    if (!verdict) {
        return {name};
    }
    const Advice risk = riskAdvice(*verdict);
    return {name, {.text = risk.headline, .toolTip = risk.details.value(0), .tone = risk.tone}};
}

} // namespace

IdentifyPage::IdentifyPage(GameDocument& document, QWidget* parent)
    : AmuletPage(document, parent), m_ui(std::make_unique<Ui::AmuletIdentifyPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->list);
    m_ui->escape->setCompact(true);
    m_ui->test->setCompact(true);
    m_ui->list->table().setColumns(
        {{tr("Amulet")},
         {tr("Death risk"), Qt::AlignRight, tr("The chance that it strangles you and will not come off")}});
    m_ui->editor->attach(m_ui->list);
    m_ui->editor->setMovable(false);
    m_ui->editor->setEditable(false);

    connect(m_ui->add, &QPushButton::clicked, this, &IdentifyPage::addAmulet);
    connect(m_ui->example, &QPushButton::clicked, this, &IdentifyPage::exampleRequested);
    connect(m_ui->entry, &QPushButton::clicked, this, [this] { emit linkActivated(entryLink(m_likeliest)); });
    connect(m_ui->editor, &ListEditor::removeRequested, this, &IdentifyPage::removeRows);
    connect(m_ui->list, &TableView::rowActivated, m_ui->form, qOverload<>(&QWidget::setFocus));
    connect(m_ui->list, &TableView::currentRowChanged, this, [this](int row) {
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
    connect(m_ui->form, &SpecimenForm::changeRequested, this,
            [this](const QString& name, const BoardChange& change) { changeBoard(name, change); });
}

IdentifyPage::~IdentifyPage() = default;

/// Goes to the amulet with that index on the board, or to the one that is likeliest to be of the kind named.
void IdentifyPage::open(const QString& argument)
{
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

    showList();
    m_ui->form->display(focus(), board, m_deductions.chosen.clash, game().version);
    showAdvice();
    showGrid();
    showChart();
}

/// A short window has no room for the inputs above the odds, so they become a tab beside them.
void IdentifyPage::resizeEvent(QResizeEvent* event)
{
    AmuletPage::resizeEvent(event);
    const int line = fontMetrics().height();
    const bool cramped = height() < 44 * line;
    // With room to spare, keep the list from moving as the verdict's length changes.
    m_ui->answer->setMinimumHeight(cramped ? 0 : 8 * line);
    if (cramped == (m_ui->tabs->indexOf(m_ui->inputs) >= 0)) {
        return;
    }
    if (cramped) {
        m_ui->bodyLayout->removeWidget(m_ui->inputs);
        m_ui->tabs->setCurrentIndex(m_ui->tabs->insertTab(0, m_ui->inputs, tr("A&mulets seen")));
    } else {
        m_ui->tabs->removeTab(0);
        m_ui->bodyLayout->insertWidget(0, m_ui->inputs);
        m_ui->inputs->show();
    }
    m_ui->inputs->layout()->setContentsMargins(cramped ? QMargins(6, 6, 6, 6) : QMargins());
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
            tell(edited, {.strangling = !before});
        }
    });
}

void IdentifyPage::addAmulet()
{
    const Specimen specimen{{chosen<Appearance>(m_ui->newAppearance)}};
    const bool added = edit(tr("add %1").arg(specimenName(specimen)), [&](Game& edited) {
        if (edited.amulets.amulets.size() >= Board::mostAmulets) {
            throw InputError(tr("The board holds at most %1 amulets.").arg(Board::mostAmulets));
        }
        edited.amulets.amulets << specimen;
    });
    if (added) {
        m_ui->list->setCurrentRow(static_cast<int>(game().amulets.amulets.size()) - 1);
        m_ui->form->setFocus();
    }
}

void IdentifyPage::removeRows(const QList<int>& rows)
{
    changeBoard(tr("remove from the board"), [&](Board& board) {
        for (const int row : rows) {
            if (const Focus& place = m_listed.at(row); place.amulet) {
                board.amulets.removeAt(*place.amulet);
            } else {
                board.identities.removeAt(place.identity.value());
            }
        }
    });
}

void IdentifyPage::showList()
{
    const QList<Appearance> appearances = appearancesOf(game().version);
    const auto offered = chosen<Appearance>(m_ui->newAppearance);
    offerChoices(m_ui->newAppearance, appearances, appearanceName,
                 offered && appearances.contains(*offered) ? offered : std::nullopt);

    m_ui->list->table().setRows(m_listed.size(), [places = m_listed, board = game().amulets, deductions = m_deductions](
                                                     int row) { return placeCells(places[row], board, deductions); });
    if (const int row = m_unlisted ? -1 : m_row; row != m_ui->list->currentRow()) {
        m_ui->list->setCurrentRow(row);
    }
    m_ui->example->setVisible(m_listed.isEmpty());
    m_ui->editor->setHidden(m_listed.isEmpty());
}

void IdentifyPage::showAdvice()
{
    const IdentifyAdvice advice = identifyAdvice(focus(), game().amulets, m_deductions);
    const Version version = game().version;
    const bool strangling = game().status.strangling == true;
    if (strangling) {
        m_ui->answer->setAnswer(
            escapeAdvice(escapeFrom(game().amulets, version, document().derived().plight()), version));
        m_ui->escape->setAnswer(advice.tone, advice.headline, advice.details.mid(0, 1));
    } else {
        m_ui->answer->setAnswer(advice.tone, advice.headline, advice.details);
        m_ui->escape->setAnswer(Tone::Neutral, tr("If it strangles you"),
                                {notesOn(Kind::Strangulation, version, Topic::Reminder).join(u' ')});
    }
    m_ui->test->setAnswer(Tone::Neutral, advice.test, {advice.method});
    m_ui->test->setHidden(strangling || advice.test.isEmpty());
    m_ui->working->setLines(advice.working);

    const QList<Kind> ranked = m_deductions.chosen.oddsOf(focus().look).value_or(PerKind()).ranked();
    m_likeliest = ranked.isEmpty() ? std::nullopt : std::optional(ranked.first());
    if (const auto identity = focus().identity; identity && !strangling) {
        m_likeliest = game().amulets.identities[*identity].kind;
    } else if (strangling || advice.tone == Tone::Danger) {
        m_likeliest = Kind::Strangulation;
    }
    m_ui->entry->setText(tr("Rea&d about %1").arg(m_likeliest ? shortName(*m_likeliest) : tr("amulets")));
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
        QString name = format::capitalised(lookName(look));
        if (look.appearance && board.labels.contains(*look.appearance)) {
            name += ", " + lookName({.label = board.labels.value(*look.appearance)});
        }
        TableModel::Row row{{.text = name, .toolTip = hasClues ? QString() : tr("Not seen yet"), .muted = !hasClues}};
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

void IdentifyPage::showChart()
{
    const PerKind odds = m_deductions.chosen.oddsOf(focus().look).value_or(PerKind());
    ChartData chart{
        .x = {tr("What it may be (%1)").arg(lookName(focus().look))},
        .y = {.title = tr("Chance"), .format = ChartAxis::Format::Percent, .includeZero = true},
        .series = {{tr("Chance"), ChartSeries::Kind::Bar}},
        .emptyText = tr("There are no odds to chart."),
    };
    for (const Kind kind : odds.ranked()) {
        chart.series.first().points.emplaceBack(static_cast<double>(chart.x.categories.size()), odds[kind]);
        chart.x.categories << listName(kind);
    }
    m_ui->chart->setData(chart);
}

} // namespace yendor::ui::amuletpage
