#pragma once

#include "ui/export/Preview.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;

namespace clew::ui {

/// A form, with a preview beside it, and a line below that describes the result.
class OptionsDialog : public QDialog {
public:
    const Preview& preview() const { return *m_preview; }

protected:
    /// A long form is divided between tabs, which are numbered from 0.
    OptionsDialog(const QString& title, const QString& action, QWidget* parent,
                  const QStringList& tabs = {});

    /// Adds a field, whose label gives it a mnemonic and an accessible name.
    template <typename Field>
    Field* add(const QString& label, int tab = 0)
    {
        auto* field = new Field(this);
        addRow(*m_forms[tab], label, field);
        return field;
    }
    /// Enables or disables a field together with its label.
    void allow(QWidget* field, bool allowed);
    /// Call it once the fields have their first values. It calls refresh() now and on any change.
    void watchFields();

    /// `describe` returns the line below the form, or throws Error if the choices are not valid.
    void showOutcome(const std::function<QString()>& describe, Preview::Painting painting);
    virtual void refresh() = 0;

private:
    void addRow(QFormLayout& form, const QString& label, QWidget* field);

    std::vector<QFormLayout*> m_forms;
    QLabel* m_outcome;
    Preview* m_preview;
    QPushButton* m_action;
    QPushButton* m_cancel;
    std::vector<QWidget*> m_fields;
};

} // namespace clew::ui
