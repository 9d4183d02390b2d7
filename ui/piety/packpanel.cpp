#include "ui/piety/packpanel.h"
#include "ui_packpanel.h"

#include "core/common/limits.h"
#include "core/words/piety/packline.h"
#include "ui/piety/fields.h"
#include "ui/piety/packchip.h"
#include "ui/widgets/textsafety.h"

namespace yendor::ui::pietypage {

PackPanel::PackPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PietyPackPanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->line);
    m_ui->unread->hide();
    m_ui->problem->setTone(Tone::Warning);
    connect(m_ui->line, &QLineEdit::returnPressed, this, [this] { read(m_ui->line->text()); });
    connect(m_ui->line, &QLineEdit::textEdited, m_ui->unread, &QWidget::hide);
    connect(m_ui->correct, &QPushButton::clicked, this, [this] {
        m_ui->line->setFocus();
        read(m_corrected);
    });
    for (const QSpinBox* box : {m_ui->count, m_ui->keep, m_ui->age}) {
        connect(box, &QSpinBox::valueChanged, this, &PackPanel::editSelected);
    }
}

PackPanel::~PackPanel() = default;

void PackPanel::showPack(const Ledger& ledger, const State& hero, Rules rules)
{
    const bool takesFood = ledger.hero.traits().acceptsGoldAndFood;
    if (ledger.pack.items.size() != m_pack.items.size()) {
        m_selected.reset();
    }
    m_pack = ledger.pack;
    m_versions = ledger.hero.versions;
    m_turn = ledger.thisTurn();
    m_ui->line->setPlaceholderText(takesFood ? tr("Type, then Enter: 2 soldier ants, troll, 3 food rations, 3000 gold")
                                             : tr("Type your corpses, then Enter: 2 soldier ants, troll"));
    qsizetype shown = 0;
    for (qsizetype stack = 0; stack < m_pack.items.size(); ++stack) {
        if (takesFood || std::holds_alternative<Corpse>(m_pack.items.at(stack).offering)) {
            showChip(shown++, stack, stockWords(m_pack.items.at(stack), hero, m_turn, rules));
        }
    }
    if (takesFood && m_pack.gold > 0) {
        showChip(shown++, purse, purseWords(m_pack));
    } else if (m_selected == purse) {
        m_selected.reset();
    }
    for (PackChip* spare : m_chips.mid(shown)) {
        spare->hide();
    }
    m_ui->chips->setVisible(shown > 0);
    showSelected();
}

void PackPanel::read(const QString& text)
{
    const PackLine line = readPackLine(text, m_versions, m_turn);
    const Pack before = m_pack;
    emit edited(tr("add to what you have"), [&](Pack& pack) { line.addTo(pack); }, {});
    if (m_pack == before && !line.items.isEmpty()) {
        return; // refused at the limit, so the text stays
    }
    QStringList left;
    QStringList corrected;
    for (const PackLine::Unread& part : line.unread) {
        left << part.text;
        corrected << (corrected.isEmpty() ? part.corrected : part.text);
    }
    const PackLine::Unread first = line.unread.value(0);
    m_corrected = corrected.join(", ");
    m_ui->line->setText(left.join(", "));
    m_ui->line->setSelection(0, static_cast<int>(first.text.size()));
    m_ui->problem->setText(first.problem);
    m_ui->correct->setText(withoutMnemonics(tr("Use “%1”").arg(first.corrected)));
    m_ui->correct->setHidden(first.corrected.isEmpty());
    m_ui->unread->setHidden(line.unread.isEmpty());
}

void PackPanel::showChip(qsizetype place, qsizetype stack, const Advice& words)
{
    if (place == m_chips.size()) {
        auto* chip = new PackChip(m_ui->chips);
        connect(chip, &PackChip::removed, this, [=, this] { remove(m_stacks.at(place)); });
        connect(chip, &PackChip::clicked, this, [=, this](bool on) {
            m_selected = on ? std::optional(m_stacks.at(place)) : std::nullopt;
            showSelected();
        });
        m_ui->chips->add(chip);
        setTabOrder(m_chips.isEmpty() ? static_cast<QWidget*>(m_ui->correct) : m_chips.last(), chip);
        m_chips << chip;
        m_stacks << stack;
    }
    m_stacks[place] = stack;
    m_chips[place]->setWords(words);
    m_chips[place]->show();
}

void PackPanel::remove(qsizetype stack)
{
    const auto edit = [=](Pack& pack) {
        if (stack == purse) {
            pack.gold = pack.goldToKeep = 0;
        } else if (stack < pack.items.size()) {
            pack.items.removeAt(stack);
        }
    };
    emit edited(tr("remove from what you have"), edit, {});
}

void PackPanel::editSelected()
{
    if (!m_selected) {
        return;
    }
    const auto edit = [this, stack = *m_selected](Pack& pack) {
        if (stack == purse) {
            pack.gold = m_ui->count->value();
            pack.goldToKeep = m_ui->keep->value();
        } else if (stack < pack.items.size()) {
            Stock stock{pack.items[stack].offering, m_ui->count->value(), m_ui->keep->value(), m_turn};
            if (auto* corpse = std::get_if<Corpse>(&stock.offering)) {
                corpse->age = knownValue(m_ui->age);
            }
            pack.replace(stack, stock);
        }
    };
    emit edited(tr("change what you have"), edit, "piety.pack." + QString::number(*m_selected));
}

void PackPanel::showSelected()
{
    for (qsizetype place = 0; place < m_chips.size(); ++place) {
        m_chips[place]->setChecked(m_stacks.at(place) == m_selected);
    }
    m_ui->stock->setVisible(m_selected.has_value());
    if (!m_selected) {
        return;
    }
    const bool isGold = m_selected == purse;
    const Stock stock = isGold ? Stock{Gold{}, m_pack.gold, m_pack.goldToKeep} : m_pack.items.at(*m_selected);
    const Offering item = stock.on(m_turn);
    const auto* corpse = std::get_if<Corpse>(&item);
    const std::array blockers{QSignalBlocker(m_ui->count), QSignalBlocker(m_ui->keep), QSignalBlocker(m_ui->age)};
    for (QSpinBox* box : {m_ui->count, m_ui->keep}) {
        if (const int most = isGold ? limits::amount : static_cast<int>(limits::planItems); box->maximum() != most) {
            box->setMaximum(most);
        }
    }
    m_ui->count->setValue(stock.count);
    m_ui->keep->setValue(stock.keep);
    setKnownValue(m_ui->age, corpse ? corpse->age : std::nullopt);
    m_ui->age->setVisible(corpse != nullptr);
    m_ui->ageLabel->setVisible(corpse != nullptr);
}

} // namespace yendor::ui::pietypage
