#include "ui/panels/ShapeBox.h"

#include "formats/ReadShape.h"
#include "maze/Words.h"
#include "ui/Strings.h"

#include <QFileDialog>

namespace clew::ui {

ShapeBox::ShapeBox(Workbench& bench) : m_bench(bench)
{
    for (const std::string& name : shapeNames()) {
        m_shapes.push_back(Shape::named(name));
        addItem(qstr(capitalised(name)), qstr(name));
    }
    addItem(tr("From a picture…"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, &ShapeBox::choose);
    connect(&bench, &Workbench::choicesChanged, this, &ShapeBox::refresh);
    connect(&m_job, &JobSlot::failed, &bench, &Workbench::failed);
    refresh();
}

void ShapeBox::choose(int index)
{
    if (index < std::ssize(m_shapes)) {
        use(Shape(m_shapes[index]));
        return;
    }
    refresh();
    const QString path = QFileDialog::getOpenFileName(
        window(), tr("Take the Shape from a Picture"), {},
        tr("Pictures and text masks (*.png *.jpg *.jpeg *.gif *.bmp *.pbm *.pgm *.ppm *.txt);;"
           "All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void ShapeBox::open(const QString& path)
{
    m_job.start(
        {}, [path = path.toStdString()](const Progress&) { return readShapeFile(path); },
        [this](const Shape& shape) { use(shape); });
}

void ShapeBox::use(const Shape& shape)
{
    Recipe recipe = m_bench.choices().recipe;
    recipe.shape = shape;
    recipe.size = shape.ownSize().value_or(recipe.size);
    m_bench.showRecipe(recipe);
}

void ShapeBox::refresh()
{
    const Shape& shape = m_bench.choices().recipe.shape;
    if (shape.isDrawn()) { // The user's latest own shape stays in the list.
        if (!m_shapes.back().isDrawn()) {
            m_shapes.emplace_back();
            insertItem(count() - 1, tr("Your own"));
        }
        m_shapes.back() = shape;
    }
    setCurrentIndex(static_cast<int>(std::ranges::find(m_shapes, shape) - m_shapes.begin()));
}

} // namespace clew::ui
