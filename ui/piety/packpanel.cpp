#include "ui/piety/packpanel.h"
#include "ui_packpanel.h"

#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/offeringnames.h"
#include "ui/piety/fields.h"
#include "ui/piety/scope.h"

namespace yendor::ui::pietypage {

PackPanel::PackPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PietyPackPanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->picker);
    m_ui->items->table().setColumns({{tr("Item")},
                                     {tr("Count"), Qt::AlignRight},
                                     {tr("Keep"), Qt::AlignRight},
                                     {tr("Age"), Qt::AlignRight},
                                     {tr("Value"), Qt::AlignRight, tr("Of each")}});
    m_ui->listEditor->attach(m_ui->items);
    m_ui->listEditor->setMovable(false);
    m_ui->listEditor->setEditable(false);

    connect(m_ui->picker, &NamePicker::picked, this, &PackPanel::add);
    connect(m_ui->items, &TableView::currentRowChanged, this, &PackPanel::showSelected);
    connect(m_ui->listEditor, &ListEditor::removeRequested, this, [this](const QList<int>& rows) {
        const auto remove = [&](Pack& pack) {
            for (const int row : rows) {
                pack.items.removeAt(row);
            }
        };
        emit changeRequested(tr("remove from the pack"), remove, {});
    });
    connect(m_ui->count, &QSpinBox::valueChanged, this,
            [this](int count) { changeSelected(m_ui->count, [=](Stock& stock) { stock.count = count; }); });
    connect(m_ui->keep, &QSpinBox::valueChanged, this,
            [this](int keep) { changeSelected(m_ui->keep, [=](Stock& stock) { stock.keep = keep; }); });
    connect(m_ui->age, &QSpinBox::valueChanged, this, [this] {
        changeSelected(m_ui->age, [this](Stock& stock) {
            if (auto* corpse = std::get_if<Corpse>(&stock.offering)) {
                corpse->age = knownValue(m_ui->age);
                stock.asOf = m_turn;
            }
        });
    });
    for (const auto& [box, member] : {std::pair{m_ui->gold, &Pack::gold}, {m_ui->goldToKeep, &Pack::goldToKeep}}) {
        connect(box, &QSpinBox::valueChanged, this, [this, key = box->objectName(), amount = member](int value) {
            emit changeRequested(tr("change the gold"), [&](Pack& pack) { pack.*amount = value; }, key);
        });
    }
}

PackPanel::~PackPanel() = default;

void PackPanel::showPack(const Pack& pack, const State& hero, Rules rules)
{
    if (std::exchange(m_version, hero.version) != hero.version) {
        QList<NamedOffering> names = allOfferings({hero.version});
        names.removeIf([](const NamedOffering& each) {
            return !std::holds_alternative<Corpse>(each.offering) && !std::holds_alternative<Food>(each.offering);
        });
        m_ui->picker->setNames(namesOf(names), hero.playsNetHack() ? tr("corpse") : tr("corpse or food"));
        m_ui->picker->setPlaceholderText(hero.playsNetHack() ? tr("Add a corpse, then Enter")
                                                             : tr("Add a corpse or food, then Enter"));
        m_ui->purse->setHidden(hero.playsNetHack());
    }
    m_shown = pack.items;
    m_turn = hero.rowTurn();
    QList<TableModel::Row> rows;
    for (const Stock& stock : pack.items) {
        const Offering item = stock.on(m_turn);
        const Appraisal worth = appraisalFor(hero, item, rules);
        const Advice note = offeringNote(worth, hero.alignment);
        const auto* corpse = std::get_if<Corpse>(&item);
        rows << TableModel::Row{{.text = offeringName(item),
                                 .toolTip = worth.nature == OfferingKind::Worthless ? refusalText(item) : note.headline,
                                 .tone = note.tone},
                                Cell::number(stock.count),
                                stock.keep > 0 ? Cell::number(stock.keep) : Cell{},
                                !corpse       ? Cell{}
                                : corpse->age ? Cell::number(*corpse->age)
                                              : Cell{"?"},
                                valueCell(worth)};
    }
    m_ui->items->table().setRows(rows);
    m_ui->gold->setValue(pack.gold);
    m_ui->goldToKeep->setValue(pack.goldToKeep);
    showSelected();
}

void PackPanel::add(const QString& name)
{
    qsizetype index = -1;
    const Stock stock{.offering = *offeringCalled(name), .asOf = m_turn};
    emit changeRequested(tr("add %1").arg(name),
                         [&](Pack& pack) {
                             const Pack before = pack;
                             index = pack.add(stock);
                             pack.keepProvisions(before);
                         },
                         {});
    if (index >= 0) {
        m_ui->picker->clear();
        m_ui->items->setCurrentRow(static_cast<int>(index));
    }
}

void PackPanel::changeSelected(const QWidget* field, const std::function<void(Stock&)>& change)
{
    const int row = m_ui->items->currentRow();
    const auto apply = [&](Pack& pack) {
        if (row >= 0 && row < pack.items.size()) {
            Stock stock = pack.items[row];
            change(stock);
            pack.replace(row, stock);
        }
    };
    emit changeRequested(tr("change an item"), apply, field->objectName() + QString::number(row));
    showSelected(); // the change may have been refused
}

void PackPanel::showSelected()
{
    const int row = m_ui->items->currentRow();
    const bool selected = row >= 0 && row < m_shown.size();
    const Stock stock = m_shown.value(row);
    const Offering item = stock.on(m_turn);
    const auto* corpse = std::get_if<Corpse>(&item);
    const std::array blockers{QSignalBlocker(m_ui->count), QSignalBlocker(m_ui->keep), QSignalBlocker(m_ui->age)};
    m_ui->count->setValue(stock.count);
    if (m_ui->keep->maximum() != stock.count) {
        m_ui->keep->setMaximum(stock.count);
    }
    m_ui->keep->setValue(stock.keep);
    setKnownValue(m_ui->age, corpse ? corpse->age : std::nullopt);
    m_ui->count->setEnabled(selected);
    m_ui->keep->setEnabled(selected);
    m_ui->age->setEnabled(corpse != nullptr);
}

} // namespace yendor::ui::pietypage
