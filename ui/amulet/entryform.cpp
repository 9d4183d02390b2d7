#include "ui/amulet/entryform.h"
#include "ui_entryform.h"

#include "core/words/amulet/eatingadvice.h"
#include "core/words/format.h"

namespace yendor::ui::amuletpage {

EntryForm::EntryForm(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::AmuletEntryForm>())
{
    m_ui->setupUi(this);
    m_ui->alarm->setCompact(true);
    m_ui->eatingAnswer->setCompact(true);
    m_ui->body->setTextFormat(Qt::RichText);
    m_ui->eatenNotes->setTextFormat(Qt::RichText);
    connect(m_ui->count, &QSpinBox::valueChanged, this, &EntryForm::changed);
    connect(m_ui->chokeProof, &QCheckBox::toggled, this, &EntryForm::changed);
    connect(m_ui->links, &ChipRow::chosen, this, [this](int index) {
        const Link link = m_pointers.value(index).link;
        emit linkActivated(link);
    });
}

EntryForm::~EntryForm() = default;

void EntryForm::display(const Article& article, std::optional<Kind> kind, GameVersion version)
{
    m_ui->name->setText(article.title);
    m_ui->badge->set(article.tone, format::capitalised(article.danger));
    m_ui->lead->setText(article.lead.join(u'\n'));
    const QString bullet = article.alarm.details.size() > 1 ? "• " : "";
    m_ui->alarm->setAnswer(article.alarm.tone, article.alarm.headline,
                           {bullet + article.alarm.details.join(u'\n' + bullet)});
    m_ui->alarm->setHidden(article.alarm.headline.isEmpty());
    m_ui->figures->setHidden(article.figures.isEmpty());
    const QList<Label*> labels = m_ui->figures->findChildren<Label*>();
    for (qsizetype index = 0; index < labels.size(); ++index) {
        const Article::Figure figure = article.figures.value(index / 2);
        labels[index]->setText(index % 2 == 0 ? figure.value : figure.caption);
    }

    m_pointers = article.seeAlso;
    QStringList texts;
    for (const Article::Pointer& pointer : article.seeAlso) {
        texts << pointer.text;
    }
    m_ui->links->setChoices(texts);
    m_ui->links->setHidden(texts.isEmpty());
    showSections(article);

    const bool edible = kind && isOrdinary(*kind) && factsOf(*kind, {version}).edible;
    m_ui->eating->setVisible(edible);
    m_ui->eatingAnswer->setVisible(edible);
    m_ui->chokeProof->setVisible(kind == Kind::Strangulation);
    QStringList eating;
    if (edible) {
        const EatingVerdict verdict =
            verdictOnEating(*kind, m_ui->count->value(), version, m_ui->chokeProof->isChecked());
        m_ui->eatingAnswer->setAnswer(eatingAdvice(verdict));
        eating = eatingWorking(verdict, version);
    }
    m_ui->working->setLines(eating + article.working);
}

void EntryForm::showSections(const Article& article)
{
    using enum Article::Section::Setting;
    m_ui->body->setTextOrHide(bodyAsHtml(article));
    const auto eaten = std::ranges::find(article.sections, Eaten, &Article::Section::setting);
    m_ui->eaten->setVisible(eaten != article.sections.end());
    m_ui->eatenNotes->setText(eaten != article.sections.end() ? asHtml(*eaten) : QString());

    QStringList open;
    for (const Fold* fold : std::as_const(m_folds)) {
        open << (fold->isOpen() ? fold->title() : QString());
    }
    QList<Article::Section> folded = article.sections;
    folded.removeIf([](const Article::Section& section) { return section.setting != Folded; });
    while (m_folds.size() < folded.size()) {
        auto* fold = new Fold(this);
        auto* text = new Label(fold);
        text->setTextFormat(Qt::RichText);
        text->setWordWrap(true);
        fold->add(text);
        m_ui->folds->addWidget(fold);
        setTabOrder(m_folds.isEmpty() ? m_ui->chokeProof : m_folds.last()->focusProxy(), fold->focusProxy());
        setTabOrder(fold->focusProxy(), m_ui->working->focusProxy());
        m_folds << fold;
    }
    for (qsizetype index = 0; index < m_folds.size(); ++index) {
        const Article::Section section = folded.value(index);
        m_folds[index]->setVisible(index < folded.size());
        m_folds[index]->setTitle(section.heading);
        m_folds[index]->setOpen(index < folded.size() && open.contains(section.heading));
        m_folds[index]->findChild<Label*>()->setText(asHtml(section));
    }
}

} // namespace yendor::ui::amuletpage
